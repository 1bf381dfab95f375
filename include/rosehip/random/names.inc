// The device API, under the includer's ROSEHIP_RAND(ending), for the vendor that ROSEHIP_RAND_IS_CUDA says.

#define ROSEHIP_STATE(name, ...)                               \
  struct ROSEHIP_RAND(name) : __rosehip_random::__VA_ARGS__ {}; \
  typedef ROSEHIP_RAND(name) ROSEHIP_RAND(name##_t);
ROSEHIP_STATE(StateXORWOW, xorwow<ROSEHIP_RAND_IS_CUDA>)
ROSEHIP_STATE(StateMRG32k3a, mrg<ROSEHIP_RAND_IS_CUDA>)
ROSEHIP_STATE(StatePhilox4_32_10, philox<ROSEHIP_RAND_IS_CUDA>)
ROSEHIP_STATE(StateSobol32, sobol<ROSEHIP_RAND_IS_CUDA, unsigned>)
ROSEHIP_STATE(StateSobol64, sobol<ROSEHIP_RAND_IS_CUDA, unsigned long long>)
ROSEHIP_STATE(StateScrambledSobol32, sobol<ROSEHIP_RAND_IS_CUDA, unsigned>)
ROSEHIP_STATE(StateScrambledSobol64, sobol<ROSEHIP_RAND_IS_CUDA, unsigned long long>)
#undef ROSEHIP_STATE
typedef ROSEHIP_RAND(StateXORWOW) ROSEHIP_RAND(State), ROSEHIP_RAND(State_t);
struct ROSEHIP_RAND(DiscreteDistribution_st) : __rosehip_random::table {};

#define ROSEHIP_DRAW(result, ending) template <class State> ROSEHIP_RANDOM result ROSEHIP_RAND(ending)
#define ROSEHIP_FOUR(type, draw) type four; return four.x = draw, four.y = draw, four.z = draw, four.w = draw, four

ROSEHIP_DRAW(void, _init)(unsigned long long seed, unsigned long long subsequence, unsigned long long offset, State* state) {
  state->seed(seed), state->skip_subsequences(subsequence), state->skip(offset);
  state->normals = {};
}
ROSEHIP_DRAW(void, _init)(const typename State::word* vectors, typename State::word scramble, typename State::word offset, State* state) {
  for (int bit = 0; bit < State::WIDTH; bit++) state->vectors[bit] = vectors[bit];
  state->index = 0, state->scramble = scramble, state->skip(offset);
}
ROSEHIP_DRAW(void, _init)(const typename State::word* vectors, typename State::word offset, State* state) {
  ROSEHIP_RAND(_init)(vectors, 0, offset, state);
}

ROSEHIP_DRAW(auto, )(State* state) -> decltype(state->bits()) { return state->bits(); }
ROSEHIP_DRAW(uint4, 4)(State* state) { ROSEHIP_FOUR(uint4, state->bits()); }

ROSEHIP_DRAW(float, _uniform)(State* state) { return state->single(); }
ROSEHIP_DRAW(float4, _uniform4)(State* state) { ROSEHIP_FOUR(float4, state->single()); }
ROSEHIP_DRAW(double, _uniform_double)(State* state) { return state->wide(); }
ROSEHIP_DRAW(double4, _uniform4_double)(State* state) { ROSEHIP_FOUR(double4, state->double_of_two()); }
ROSEHIP_DRAW(double2, _uniform2_double)(State* state) {
  double first = state->double_of_two();
  return make_double2(first, state->double_of_two());
}

ROSEHIP_DRAW(float, _normal)(State* state) { return __rosehip_random::normal(state, 0.0f); }
ROSEHIP_DRAW(double, _normal_double)(State* state) { return __rosehip_random::normal(state, 0.0); }
ROSEHIP_DRAW(float2, _normal2)(State* state) { return __rosehip_random::normal_pair(state); }
ROSEHIP_DRAW(double2, _normal2_double)(State* state) { return __rosehip_random::wide_normal_pair(state); }

#define ROSEHIP_NORMALS(T, ending, exponential)                                                    \
  ROSEHIP_DRAW(T##4, _normal4##ending)(State* state) {                                             \
    T##2 a = ROSEHIP_RAND(_normal2##ending)(state), b = ROSEHIP_RAND(_normal2##ending)(state);     \
    return make_##T##4(a.x, a.y, b.x, b.y);                                                        \
  }                                                                                                \
  ROSEHIP_DRAW(T, _log_normal##ending)(State* state, T mean, T deviation) {                        \
    return exponential(mean + deviation * ROSEHIP_RAND(_normal##ending)(state));                   \
  }                                                                                                \
  ROSEHIP_DRAW(T##2, _log_normal2##ending)(State* state, T mean, T deviation) {                    \
    T##2 z = ROSEHIP_RAND(_normal2##ending)(state);                                                \
    return make_##T##2(exponential(mean + deviation * z.x), exponential(mean + deviation * z.y));  \
  }                                                                                                \
  ROSEHIP_DRAW(T##4, _log_normal4##ending)(State* state, T mean, T deviation) {                    \
    T##2 a = ROSEHIP_RAND(_log_normal2##ending)(state, mean, deviation);                           \
    T##2 b = ROSEHIP_RAND(_log_normal2##ending)(state, mean, deviation);                           \
    return make_##T##4(a.x, a.y, b.x, b.y);                                                        \
  }
ROSEHIP_NORMALS(float, , expf)
ROSEHIP_NORMALS(double, _double, exp)
#undef ROSEHIP_NORMALS

ROSEHIP_DRAW(unsigned, _poisson)(State* state, double lambda) { return __rosehip_random::poisson(state, lambda); }
ROSEHIP_DRAW(uint4, _poisson4)(State* state, double lambda) { ROSEHIP_FOUR(uint4, __rosehip_random::poisson(state, lambda)); }
ROSEHIP_DRAW(unsigned, _discrete)(State* state, const __rosehip_random::table* table) { return table->pick(state->wide()); }
ROSEHIP_DRAW(uint4, _discrete4)(State* state, const __rosehip_random::table* table) { ROSEHIP_FOUR(uint4, table->pick(state->wide())); }

#undef ROSEHIP_DRAW
#undef ROSEHIP_FOUR
#undef ROSEHIP_RAND
#undef ROSEHIP_RAND_IS_CUDA
