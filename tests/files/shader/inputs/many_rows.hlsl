// -T ps_6_0 -Qstrip_reflect
// More than 16 signature parameters, several of them under one name in one row.

#define FOUR(a, b, c, d) \
  float v##a : A##a, float v##b : A##b, float v##c : A##c, float v##d : A##d

float main(FOUR(0, 1, 2, 3), FOUR(4, 5, 6, 7), FOUR(8, 9, 10, 11), FOUR(12, 13, 14, 15),
           FOUR(16, 17, 18, 19), FOUR(20, 21, 22, 23)) : SV_Target {
  return v1 + v22;
}
