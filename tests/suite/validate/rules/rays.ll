; A library of ray-tracing shaders.

%struct.RaytracingAccelerationStructure = type { i32 }

@scene = external constant %struct.RaytracingAccelerationStructure

define void @generate() {
  %payload = alloca %Pair
  %i = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 0)
  %loaded = load %struct.RaytracingAccelerationStructure, %struct.RaytracingAccelerationStructure* @scene
  %bare = call %dx.types.Handle @dx.op.createHandleForLib.struct.RaytracingAccelerationStructure(i32 160, %struct.RaytracingAccelerationStructure %loaded)
  %scene = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bare, %dx.types.ResourceProperties { i32 16, i32 0 })
  %hit = call %dx.types.HitObject @dx.op.hitObject_TraceRay.Pair(i32 262, %dx.types.Handle %scene, i32 0, i32 255, i32 0, i32 1, i32 0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 1.0, float 9.0, %Pair* %payload)
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject %hit, i32 %i, i32 2)
  %constant = call i32 @dx.op.hitObject_LoadLocalRootTableConstant(i32 288, %dx.types.HitObject %hit, i32 8)
  call void @helper()
  ; more code
  ret void
}

define void @helper() {
helper:
  ret void
}

define void @shade(%Pair* %payload, %Word* %attributes) {
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.resources = !{!2}
!dx.entryPoints = !{!4, !5, !6}
!0 = !{i32 1, i32 9}
!1 = !{!"lib", i32 6, i32 9}
!2 = !{!{!3}, null, null, null}
!3 = !{i32 0, %struct.RaytracingAccelerationStructure* @scene, !"scene", i32 0, i32 0, i32 1, i32 16, i32 0, !{i32 0, i32 4}}
!4 = !{null, !"", null, !2, null}
!5 = !{void ()* @generate, !"generate", null, null, !{i32 8, i32 7}}
!6 = !{void (%Pair*, %Word*)* @shade, !"shade", null, null, !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 4}}

; META.ENTRYFUNCTION (unlike dxv): !"shade" => !"generate"
; VALID: ++ !dx.dxrPayloadAnnotations = !{!8} | !8 = !{i32 0, %Pair undef, !{!7, !7}, %Word undef, !{!7}} | !7 = !{i32 0, i32 51}
; META.WELLFORMED: ++ !dx.dxrPayloadAnnotations = !{!8} | !8 = !{i32 0, %Pair undef, !{!7, !7}, %Word undef, !{!7}} | !7 = !{i32 0, i32 4}
; DECL.PAYLOADSTRUCT: @shade(%Pair* => @shade(float* && (%Pair*, => (float*,
; DECL.ATTRSTRUCT: %Word* %attributes => i32* %attributes && %Word*)* => i32*)*
; DECL.PARAMSTRUCT: @shade(%Pair* %payload, %Word* %attributes => @shade(float* %data && (%Pair*, %Word*) => (float*) && i32 10, i32 6, i32 8, i32 7, i32 4 => i32 12, i32 6, i32 8
; DECL.EXTRAARGS: i32 10, i32 6, i32 8, i32 7, i32 4 => i32 11, i32 6, i32 8
; DECL.SHADERMISSINGARG: , %Word* %attributes => && , %Word*)* => )*
; DECL.RESOURCEINFNSIG: ++ define void @take(%dx.types.Handle %handle) { | ret void | }
; SM.RAYSHADERPAYLOADSIZE: i32 10, i32 6, i32 8 => i32 10, i32 6, i32 4
; SM.RAYSHADERSIGNATURES: !"generate", null => !"generate", !{!{!{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 1, i32 0, i8 0, null}}, null, null}
; SM.INCOMPATIBLESTAGE: helper: => helper: | %slope = call float @dx.op.unary.f32(i32 83, float 1.0)
; SM.INCOMPATIBLEREQUIRESGROUP: helper: => helper: | call void @dx.op.barrier(i32 80, i32 9)
; FLOW.NORECURSION: helper: => helper: | call void @helper()
; SM.ROVONLYINPS (unlike dxv): + %view = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bare, %dx.types.ResourceProperties { i32 12299, i32 0 }) | %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %view, i32 undef) && !2, null} => !2, !{i32 0, i64 8589934592}}
; INSTR.RESOURCEUSER: + %cast = bitcast %struct.RaytracingAccelerationStructure* @scene to i32* | %word = load i32, i32* %cast
; INSTR.RESOURCEMAPTOSINGLEENTRY: !{!3} => !{!3, !7} && ++ !7 = !{i32 1, %struct.RaytracingAccelerationStructure* @scene, !"again", i32 0, i32 1, i32 1, i32 11, i32 0, null}
; INSTR.RESOURCEKINDFORTRACERAY: { i32 16, i32 0 } => { i32 11, i32 0 }
; INSTR.NOREADINGUNINITIALIZED (strict): %bare, => undef,
; INSTR.UNDEFHITOBJECT: %hit, i32 8 => undef, i32 8
; INSTR.PARAMMULTIPLE: %hit, i32 8 => %hit, i32 6
; INSTR.MAYREORDERTHREADUNDEFCOHERENCEHINTPARAM: i32 %i, i32 2 => i32 undef, i32 2
; VALID: i32 %i, i32 2 => i32 undef, i32 0
; DECL.ALLOCATERAYQUERY2FLAGSARECONST: + %query = call i32 @dx.op.allocateRayQuery2(i32 258, i32 0, i32 %i)
; DECL.ALLOWOPACITYMICROMAPSEXPECTEDGIVENFORCEOMM2STATE: + %query = call i32 @dx.op.allocateRayQuery2(i32 258, i32 1024, i32 0)
