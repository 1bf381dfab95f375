uint inside(uint a, uint b) {
  float x = (int)(a >> 21) * 0x1p-11f, y = (int)(b >> 21) * 0x1p-11f;
  return x * x + y * y < 1.0f;
}

kernel void monte_carlo(global uint *out, uint seed, int draws) {
  long i = get_global_id(0);
  uint hits = 0;
  for (int draw = 0; draw < draws; draw++) {
    uint c0 = draw, c1 = i, c2 = 0, c3 = 0, k0 = seed, k1 = 0;
#pragma unroll
    for (int round = 0; round < 10; round++) {
      uint high0 = mul_hi(0xD2511F53u, c0), high1 = mul_hi(0xCD9E8D57u, c2);
      uint low0 = 0xD2511F53u * c0, low1 = 0xCD9E8D57u * c2;
      c0 = high1 ^ c1 ^ k0;
      c1 = low1;
      c2 = high0 ^ c3 ^ k1;
      c3 = low0;
      k0 += 0x9E3779B9;
      k1 += 0xBB67AE85;
    }
    hits += inside(c0, c1) + inside(c2, c3);
  }
  out[i] = hits;
}
