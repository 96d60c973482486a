// Comes before every program: what contestants use of GCC's library, and the switch for the checked build.
#if defined(__cplusplus) && !defined(DIVVY_PRELUDE)
#define DIVVY_PRELUDE
#pragma GCC system_header

// The library's checks, as of vector's [], are always compiled, so that both builds share one
// precompiled header. In the ordinary build this constant is false, and the optimizer drops them.
extern const bool __divvy_checked;
extern "C" [[noreturn]] void __divvy_library_fault(const char *message) noexcept;
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) (::__divvy_checked ? ::__divvy_library_fault(message) : (void)0)

// GCC's library still has these.
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

#include <__config>

_LIBCPP_BEGIN_NAMESPACE_STD
// GCC's sort takes an operator< that is not marked const. This one lets Clang's do so.
template <class T>
  requires(requires(T &a) { a.operator<(a); } && !requires(const T &a) { a.operator<(a); })
bool operator<(const T &a, const T &b) {
  return const_cast<T &>(a).operator<(const_cast<T &>(b));
}

template <class T> constexpr T __gcd(T a, T b) {
  while (b != 0) {
    T rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
_LIBCPP_END_NAMESPACE_STD

// Subtracting this makes a size_t 64 bits wide, and leaves any other type as it is: see widenSizes.
constexpr struct __divvy_widener {} __divvy_wide;
template <class T> constexpr T operator-(T other, __divvy_widener) { return other; }
constexpr unsigned long long operator-(unsigned long size, __divvy_widener) { return (long)size; }
#endif

#if defined(__cplusplus) && defined(DIVVY_CHECKED)
const bool __divvy_checked = DIVVY_CHECKED;
#endif

#if DIVVY_CHECKED
unsigned char __divvy_source[] = {
#embed "../main.cpp" suffix(, 0)
};
#endif
