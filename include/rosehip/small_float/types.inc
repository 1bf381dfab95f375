// A 16-bit real and its pair. See family.inc.

// Float is the only number that it converts to, so that overloads and built-in operators have one way to take it.
struct ROSEHIP_ONE {
  unsigned short __x;

  ROSEHIP_ONE() = default;
  ROSEHIP_HOST_DEVICE constexpr ROSEHIP_ONE(const ROSEHIP_ONE_RAW& raw) : __x(raw.x) {}
  ROSEHIP_HOST_DEVICE ROSEHIP_ONE(float x) : __x(ROSEHIP_FORMAT::nearest(x)) {}
  template <class Number, rosehip_detail::if_number<Number> = 0>
  ROSEHIP_HOST_DEVICE ROSEHIP_ONE(Number x) : ROSEHIP_ONE(ROSEHIP_FORMAT::prepare(x)) {}

  // Assignment when either side is volatile. Templates, so that the type stays trivially copyable.
  template <class Source, rosehip_detail::if_either<Source, ROSEHIP_ONE, ROSEHIP_ONE_RAW> = 0>
  ROSEHIP_HOST_DEVICE void operator=(Source&& source) volatile {
    __x = bits_of(source);
  }
  template <class Source, rosehip_detail::if_either<Source, ROSEHIP_ONE, ROSEHIP_ONE_RAW> = 0>
  ROSEHIP_HOST_DEVICE ROSEHIP_ONE& operator=(Source&& source) {
    return __x = bits_of(source), *this;
  }

  ROSEHIP_HOST_DEVICE operator float() const { return ROSEHIP_FORMAT::widen(__x); }
  ROSEHIP_HOST_DEVICE operator ROSEHIP_ONE_RAW() const {
    return rosehip_detail::bit_cast<ROSEHIP_ONE_RAW>(__x);
  }
  ROSEHIP_HOST_DEVICE operator ROSEHIP_ONE_RAW() const volatile {
    return rosehip_detail::bit_cast<ROSEHIP_ONE_RAW>(static_cast<unsigned short>(__x));
  }

 private:
  template <class Source>
  static ROSEHIP_HOST_DEVICE auto bits_of(Source& source) -> decltype(+source.__x) {
    return source.__x;
  }
  template <class Source>
  static ROSEHIP_HOST_DEVICE auto bits_of(Source& source) -> decltype(+source.x) {
    return source.x;
  }
};

struct alignas(4) ROSEHIP_TWO {
#ifdef ROSEHIP_NATIVE_TWO
  union {
    __extension__ struct alignas(4) {
      ROSEHIP_ONE x, y;
    };
    ROSEHIP_NATIVE_TWO data;
  };
#else
  ROSEHIP_ONE x, y;
#endif

  ROSEHIP_TWO() = default;
  ROSEHIP_HOST_DEVICE constexpr ROSEHIP_TWO(const ROSEHIP_ONE& low, const ROSEHIP_ONE& high)
      : x(low), y(high) {}
  template <class Number, rosehip_detail::if_number<Number> = 0>
  ROSEHIP_HOST_DEVICE ROSEHIP_TWO(Number both) : x(both), y(both) {}
  ROSEHIP_HOST_DEVICE ROSEHIP_TWO(const ROSEHIP_TWO_RAW& raw) { x.__x = raw.x, y.__x = raw.y; }
  ROSEHIP_HOST_DEVICE operator ROSEHIP_TWO_RAW() const {
    return rosehip_detail::bit_cast<ROSEHIP_TWO_RAW>(*this);
  }

  // Templates, so that they never take part in a chain of conversions.
  template <class Vector, rosehip_detail::enable_if_t<__is_same(Vector, float2), int> = 0>
  ROSEHIP_HOST_DEVICE ROSEHIP_TWO(const Vector& pair) : x(pair.x), y(pair.y) {}
  template <class Vector, rosehip_detail::enable_if_t<__is_same(Vector, float2), int> = 0>
  ROSEHIP_HOST_DEVICE operator Vector() const {
    return make_float2(x, y);
  }
};
