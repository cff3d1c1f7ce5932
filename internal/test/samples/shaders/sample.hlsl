cbuffer Limits : register(b0) { float4 limits[4]; };
cbuffer Spare : register(b1) { float4 spare; };
[[vk::constant_id(7)]] const float gain = 2.0;

[shader("vertex")]
float4 main(float4 place : PLACE, uint index : INDEX) : SV_Position {
    float4 unused = spare * place;
    return min(place * gain, limits[index]);
}
