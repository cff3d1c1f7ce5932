cs_6_0
entry @main threads, {8, 1, 1}
@table = global [2 x f32] (1.5, -2.0)
start:
%id = ThreadId i32 0
%p = getelementptr [2 x f32]* @table, 0, %id
%x = load f32 %p
br loop
loop:
%y = phi f32 %x, start, %z, loop
%z = mul fast f32 %y, 2.0
%more = cmp olt i1 %z, 100.0
br loop, end, %more
end:
ret
