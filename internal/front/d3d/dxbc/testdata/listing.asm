ps_5_1
dcl_global_flags refactoring, early_tests
dcl_immediate_constant_buffer l(1.0 2 -3 0x7f800000)
dcl_resource t0[2][-1], texture2d, float, 3
dcl_uav_structured u0[0][0], coherent, 16, 0
dcl_input_ps v1.xy, linear_centroid
dcl_temps 2
loop
  breakc_nz r0.x
  if_z r0.y
    mad_sat_precise r1.xz, -|r0.wzyx|, l(0.5), cb0[0][r0.x + 2].xxyy
  else
    sample(1,-2,0) o0.xyzw, v1.xyxx, t0[r0.x + 2].xyzw{nonuniform}, s0[0]
  endif
endloop
dadd r0.xy, r0.xyxy, d(1.5 2)
resinfo_uint r0.xy, l(0), t0[2].xyzw
ret
input 1.xy float TEXCOORD 3
output 0.xyzw float SV_Target 0
