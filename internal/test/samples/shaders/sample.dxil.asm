vs_6_0
input A float 1 4 0
output SV_Position float 1 4 0
cbv 0 0 1 16
cbv 1 1 1 16
entry @main
%limits = CreateHandle handle i8 2, 0, 0, false
%spare = CreateHandle handle i8 2, 1, 1, false
%unused = CBufferLoadLegacy {f32, f32, f32, f32} %spare, 0
%row = CBufferLoadLegacy {f32, f32, f32, f32} %limits, 0
%limit = extractvalue f32 %row, 0
%place = LoadInput f32 0, 0, i8 0, undef
%least = FMin f32 %place, %limit
%wide = fpext f64 %place
%narrow = fptrunc f32 %wide
StoreOutput 0, 0, i8 0, %least
StoreOutput 0, 0, i8 1, %least
StoreOutput 0, 0, i8 2, 0.0
StoreOutput 0, 0, i8 3, %narrow
ret
