#!/usr/bin/env python3
"""Prints polynomials.h. It needs mpmath, and takes about 20 seconds.

Each polynomial is a weighted least-squares fit at Chebyshev's nodes, which is close to minimax, with as few terms as
meet its tolerance. Each coefficient is rounded before those above it are fitted, so that they make up for it.
"""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass

import mpmath as m  # type: ignore[import-not-found]

m.mp.prec = 600
NODES = 120
Function = Callable[[m.mpf], m.mpf]


@dataclass
class Fit:
    name: str
    meaning: str
    function: Function
    # What an error in the polynomial is multiplied by, to give the relative error of the final result.
    weight: Function
    low: float
    high: float
    precisions: tuple[int, ...] = (24, 53)
    # In units of half an ulp of 1.
    tolerance: float = 0.25


def odd_series(name: str, function: Function, limit: float, precisions: tuple[int, ...] = (24, 53)) -> Fit:
    return Fit(name, "(f(r) / r - 1) / z, for z = r^2", lambda z: (function(m.sqrt(z)) / m.sqrt(z) - 1) / z,
               lambda z: z * m.sqrt(z) / function(m.sqrt(z)), 0, limit**2, precisions)


def even_series(name: str, function: Function, limit: float, precisions: tuple[int, ...] = (24, 53)) -> Fit:
    return Fit(name, "(f(r) - 1) / z, for z = r^2", lambda z: (function(m.sqrt(z)) - 1) / z,
               lambda z: z / function(m.sqrt(z)), 0, limit**2, precisions)


def exponential(name: str, base: int, limit: float) -> Fit:
    return Fit(name, f"({base}^r - 1) / r", lambda r: (m.mpf(base) ** r - 1) / r,
               lambda r: r / m.mpf(base) ** r, -limit, limit, (53,), 0.4)


def logarithm(name: str, low: float, high: float) -> Fit:
    return Fit(name, "(log(1 + f) - f) / f^2", lambda f: (m.log1p(f) - f) / f**2, lambda f: f**2 / m.log1p(f),
               low, high, (24,))


def atanh_series(name: str, limit: float, precisions: tuple[int, ...], tolerance: float) -> Fit:
    return Fit(name, "(2 atanh(s) / s - 2) / z, for z = s^2", lambda z: (2 * m.atanh(m.sqrt(z)) / m.sqrt(z) - 2) / z,
               lambda z: z / 2, 0, limit**2, precisions, tolerance)


def scaled_erfc(precision: int, middle: int, limit: float) -> Fit:
    def scaled(q: m.mpf) -> m.mpf:
        a = middle * (0.5 + q) / (0.5 - q)
        return (1 + 2 * a) * m.exp(a * a) * m.erfc(a)

    return Fit("ScaledErfc", f"((1 + 2 a) erfcx(a) - 1) / t, in t - 1/2, for t = a / (a + {middle})",
               lambda q: (scaled(q) - 1) / (q + 0.5), lambda q: (q + 0.5) / scaled(q),
               -0.5, limit / (limit + middle) - 0.5, (precision,), 0.2)


def erfinv_ratio(shifted: m.mpf) -> m.mpf:
    x = m.sqrt(1 - m.exp(-shifted - 3))
    return m.erfinv(x) / x


def lgamma_ratio(q: m.mpf) -> m.mpf:
    x = 2.5 * (1 + q) / (1 - q)
    return m.loggamma(x) / (x - 1) / (x - 2)


def stirling_rest(z: m.mpf) -> m.mpf:
    x = 1 / m.sqrt(z)
    return (m.loggamma(x) - (x - 0.5) * m.log(x) + x - m.log(2 * m.pi) / 2) * x


FITS = [
    Fit("Exp", "(e^r - 1 - r) / r^2", lambda r: (m.expm1(r) - r) / r**2, lambda r: r**2 / m.exp(r), -0.347, 0.347,
        tolerance=0.1),
    exponential("Exp2", 2, 0.5),
    exponential("Exp10", 10, 0.1506),
    logarithm("Log", -0.293, 0.4143),
    logarithm("Log1p", -0.2501, 0.5001),
    atanh_series("Atanh", 0.2001, (53,), 0.25),
    atanh_series("FineAtanh", 0.1717, (24, 53), 0.004),
    odd_series("Sin", m.sin, 0.8),
    even_series("Cos", m.cos, 0.8),
    odd_series("Tan", m.tan, 0.79),
    odd_series("Asin", m.asin, 0.5601),
    odd_series("Atan", m.atan, 0.5001, (53,)),
    odd_series("Sinh", m.sinh, 1, (24,)),
    odd_series("Sinh", m.sinh, 0.347, (53,)),
    even_series("Cosh", m.cosh, 0.347, (53,)),
    odd_series("Tanh", m.tanh, 0.625, (24,)),
    odd_series("Tanh", m.tanh, 0.75, (53,)),
    Fit("SmallErf", "erf(r) / r - 1, in z = r^2", lambda z: m.erf(m.sqrt(z)) / m.sqrt(z) - 1,
        lambda z: m.sqrt(z) / m.erf(m.sqrt(z)), 0, 1, (24,)),
    Fit("LargeErf", "log2(erfc(a))", lambda a: m.log(m.erfc(a), 2), lambda a: m.erfc(a) + 1e-6, 1, 4, (24,)),
    Fit("Erf", "-log(erfc(a)) / a - 1", lambda a: -m.log(m.erfc(a)) / a - 1,
        lambda a: a * (m.erfc(a) + 1e-15) / m.erf(a), 0, 6, (53,), 0.4),
    scaled_erfc(24, 2, 10.2),
    scaled_erfc(53, 4, 27.4),
    Fit("SinPi", "(sin(pi r) / r - pi) / z, for z = r^2", lambda z: (m.sinpi(m.sqrt(z)) / m.sqrt(z) - m.pi) / z,
        lambda z: z * m.sqrt(z) / m.sinpi(m.sqrt(z)), 0, 1 / 16, (53,)),
    even_series("CosPi", m.cospi, 0.25, (53,)),
    Fit("Erfinv", "erfinv(x) / x, in -log(1 - x^2) - 3", erfinv_ratio, lambda w: 1 / erfinv_ratio(w), -3, 3, (53,),
        0.6),
    Fit("FloatErfinv", "erfinv(x) / x - 1 + 0.1640625 w, in w = log2(4 - 4 x^2)",
        lambda w: erfinv_ratio((2 - w) * m.log(2) - 3) - 1 + 0.1640625 * w,
        lambda w: 1 / erfinv_ratio((2 - w) * m.log(2) - 3), -4, 2, (24,), 0.2),
    *(Fit("Lgamma", "lgamma(x) / (x - 1) / (x - 2), in (x - 2.5) / (x + 2.5)", lgamma_ratio,
          lambda q: 1 / lgamma_ratio(q), -0.539, 0.524, (precision,), tolerance)
      for precision, tolerance in ((53, 0.7), (24, 2.0))),
    Fit("Stirling", "x times what Stirling's formula lacks of lgamma(x), in 1 / x^2", stirling_rest,
        lambda z: m.sqrt(z) / 8, 0, 1 / 64),
    Fit("InverseGamma", "(1 / gamma(1 + f) - 1) / f", lambda f: (m.rgamma(1 + f) - 1) / f,
        lambda f: f * m.gamma(1 + f), -0.5, 0.5, (53,), 0.8),
]


def fit_terms(samples: list[tuple[m.mpf, m.mpf, m.mpf]], terms: int, precision: int) -> list[m.mpf]:
    """From the constant term up."""
    moments = [m.fsum(weight**2 * x**k for x, _, weight in samples) for k in range(2 * terms)]
    sums = [m.fsum(weight**2 * x**k * y for x, y, weight in samples) for k in range(terms)]
    fixed: list[m.mpf] = []
    for first in range(terms):
        free = range(first, terms)
        rests = [sums[i] - m.fsum(c * moments[i + j] for j, c in enumerate(fixed)) for i in free]
        best = m.lu_solve(m.matrix([[moments[i + j] for j in free] for i in free]), rests)[0]
        with m.workprec(precision):
            fixed.append(+best)
    return fixed


def coefficients(fit: Fit, precision: int) -> list[m.mpf]:
    """From the highest term down."""
    nodes = [fit.low + (fit.high - fit.low) * m.sinpi((k + 0.5) / NODES / 2) ** 2 for k in range(NODES)]
    samples = [(x, fit.function(x), fit.weight(x)) for x in nodes]
    for terms in range(2, 34):
        found = fit_terms(samples, terms, precision)[::-1]
        if max(abs((m.polyval(found, x) - y) * weight) for x, y, weight in samples) < fit.tolerance * 2**-precision:
            return found
    raise ValueError(f"no polynomial fits {fit.name} in {precision} bits")


def literal(value: m.mpf, suffix: str) -> str:
    digits, exponent = float(value).hex().split("p")
    return f"{digits.rstrip('0').rstrip('.')}p{int(exponent)}{suffix}"


def main() -> None:
    print("// Made by fit_polynomials.py. The highest term comes first.\n#pragma once\n")
    for name in dict.fromkeys(fit.name for fit in FITS):
        print(f"struct {name};")
    for fit in FITS:
        print(f"\n// {fit.meaning}, from {fit.low:.4g} to {fit.high:.4g}")
        for precision in fit.precisions:
            macro, suffix = ("FLOAT_TERMS", "f") if precision == 24 else ("DOUBLE_TERMS", "")
            terms = ", ".join(literal(term, suffix) for term in coefficients(fit, precision))
            print(textwrap.fill(f"{macro}({fit.name}, {terms})", 120, subsequent_indent="  ", break_on_hyphens=False))


if __name__ == "__main__":
    main()
