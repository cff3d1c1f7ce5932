// Invocation n finds prime number n, counting from 0.

RWStructuredBuffer<uint> primes : register(u0);

template <typename T>
bool isPrime(T n) {
    for (T divisor = 2; divisor * divisor <= n; divisor++) {
        if (n % divisor == 0)
            return false;
    }
    return true;
}

[shader("compute")]
[numthreads(32, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    uint candidate = 1;
    for (uint found = 0; found <= id; found += isPrime(candidate))
        candidate++;
    primes[id] = candidate;
}
