// Move the pointer over the picture. Every texture here is a test card.

cbuffer Frame : register(b0) {
    float2 resolution;
    float2 mouse;
};

Texture2D card : register(t1);
SamplerState bilinear : register(s2);

float3 look(float2 at, float2 center, float strength) {
    float2 bent = lerp(at, center, strength);
    return card.SampleLevel(bilinear, bent, 0).rgb;
}

[shader("pixel")]
float4 main(float4 pixel : SV_Position) : SV_Target {
    float2 at = pixel.xy / resolution.y;
    float2 center = mouse / resolution.y;
    float radius = distance(at, center) / 0.38;
    float bulge = sqrt(saturate(1 - radius * radius));

    // Glass bends each colour by its own amount.
    float3 color = float3(
        look(at, center, 0.60 * bulge).r,
        look(at, center, 0.62 * bulge).g,
        look(at, center, 0.64 * bulge).b);
    float shadow = radius < 1 ? 1.1 : 0.8 - 0.4 * exp(8 * (1 - radius));
    return float4(color * shadow, 1);
}
