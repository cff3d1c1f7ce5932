vs_5_0
input 0.xyzw float PLACE 0
output 0.xyzw float SV_Position 0
dcl_constant_buffer cb0[1]
dcl_constant_buffer cb1[1]
dcl_temps 1
mul r0.xyzw, cb1[0].xyzw, v0.xyzw
min o0.xyzw, v0.xyzw, cb0[0].xyzw
ftod r0.xy, v0.xxxx
dtof o0.w, r0.xyxy
