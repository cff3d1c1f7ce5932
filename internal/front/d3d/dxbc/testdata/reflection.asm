// options {"shift": {"u": 100, "counter": 200}, "pushConstants": [{"register": 1, "size": 16}]}
// options {"combinedSamplers": [{"texture": 2, "sampler": 1, "set": 0, "binding": 7}]}
ps_5_1
input 0.xyzw float SV_Position 0
input 1.zw float TEXCOORD 3
output 0.xyzw float SV_Target 0
dcl_output oDepth
dcl_constant_buffer cb0[0][0], 1, 0
dcl_constant_buffer cb1[1][1], 1, 0
dcl_sampler s0[1][1], 0
dcl_resource t0[2][2], texture2d, float, 0
dcl_resource t1[9][9], texture2d, float, 0
dcl_uav_structured u0[4][-1], 4, 3
dcl_temps 1
sample o0.xyzw, v1.zwzz, t0[2].xyzw, s0[1]
add oDepth, cb0[0][0].x, cb1[1][0].x
imm_atomic_alloc r0.x, u0[5]
store_structured u0[5].x, r0.x, l(0), l(1)
