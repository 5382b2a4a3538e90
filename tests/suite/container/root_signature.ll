; The root signature of corpus/dxc/ps_root_signature.hlsl as Clang states one, with DXC's default flags.
target triple = "dxil-pc-shadermodel6.0-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i8, 1, 0) %out, i32 0, i32 poison, i32 7)
  ret void
}

!dx.rootsignatures = !{!0}
!0 = !{ptr @main, !1, i32 2}
!1 = !{!2, !3, !4, !5, !6, !7, !11, !13}
!2 = !{!"RootFlags", i32 5}
!3 = !{!"RootConstants", i32 0, i32 0, i32 0, i32 4}
!4 = !{!"RootCBV", i32 0, i32 1, i32 2, i32 8}
!5 = !{!"RootSRV", i32 5, i32 0, i32 0, i32 0}
!6 = !{!"RootUAV", i32 0, i32 1, i32 0, i32 0}
!7 = !{!"DescriptorTable", i32 0, !8, !9, !10}
!8 = !{!"SRV", i32 2, i32 1, i32 0, i32 -1, i32 0}
!9 = !{!"UAV", i32 1, i32 2, i32 0, i32 8, i32 0}
!10 = !{!"SRV", i32 -1, i32 0, i32 1, i32 -1, i32 1}
!11 = !{!"DescriptorTable", i32 0, !12}
!12 = !{!"Sampler", i32 1, i32 1, i32 0, i32 -1, i32 0}
!13 = !{!"StaticSampler", i32 0, i32 3, i32 1, i32 1, float 0.0, i32 16, i32 4, i32 2, float 0.0, float 6.0, i32 0, i32 0, i32 0, i32 0}
