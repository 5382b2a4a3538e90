declare float @cubed(float)

define float @f(float %x) {
  %y = call float @cubed(float %x)
  ret float %y
}
