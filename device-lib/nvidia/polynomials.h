// Made by fit_polynomials.py. The highest term comes first.
#pragma once

struct Exp;
struct Exp2;
struct Exp10;
struct Log;
struct Log1p;
struct Atanh;
struct FineAtanh;
struct Sin;
struct Cos;
struct Tan;
struct Asin;
struct Atan;
struct Sinh;
struct Cosh;
struct Tanh;
struct SmallErf;
struct LargeErf;
struct Erf;
struct ScaledErfc;
struct SinPi;
struct CosPi;
struct Erfinv;
struct FloatErfinv;
struct Lgamma;
struct Stirling;
struct InverseGamma;

// (e^r - 1 - r) / r^2, from -0.347 to 0.347
FLOAT_TERMS(Exp, 0x1.685028p-10f, 0x1.123bf8p-7f, 0x1.555b9ap-5f, 0x1.55548ep-3f, 0x1.fffff8p-2f)
DOUBLE_TERMS(Exp, 0x1.adfa6c5016e11p-26, 0x1.28b0e29c32f38p-22, 0x1.71ded71995d62p-19, 0x1.a01995d717e69p-16,
  0x1.a01a014dba786p-13, 0x1.6c16c185fb3e8p-10, 0x1.11111111211a7p-7, 0x1.555555554fe35p-5, 0x1.5555555555515p-3,
  0x1.000000000000cp-1)

// (2^r - 1) / r, from -0.5 to 0.5
DOUBLE_TERMS(Exp2, 0x1.e9471c875b804p-32, 0x1.e61c1058a1947p-28, 0x1.b5253f6036401p-24, 0x1.62bfc71ea7788p-20,
  0x1.ffcbfc595bcf6p-17, 0x1.4309130f139cbp-13, 0x1.5d87fe78a111cp-10, 0x1.3b2ab6fb9ffb3p-7, 0x1.c6b08d704a122p-5,
  0x1.ebfbdff82c5a5p-3, 0x1.62e42fefa39efp-1)

// (10^r - 1) / r, from -0.1506 to 0.1506
DOUBLE_TERMS(Exp10, 0x1.f76821135e39cp-13, 0x1.2f7523b1b5248p-10, 0x1.4899e0fb58bb4p-8, 0x1.41165db71de06p-6,
  0x1.16e4deeb493bep-4, 0x1.a7ed70a250eabp-3, 0x1.1429ffd21fa06p-1, 0x1.2bd7609fd4d85p0, 0x1.0470591de2b48p1,
  0x1.53524c73cea78p1, 0x1.26bb1bbb55516p1)

// (log(1 + f) - f) / f^2, from -0.293 to 0.4143
FLOAT_TERMS(Log, -0x1.326758p-4f, 0x1.06c004p-3f, -0x1.0fa6b2p-3f, 0x1.22b784p-3f, -0x1.542234p-3f, 0x1.99a01ep-3f,
  -0x1.000434p-2f, 0x1.555558p-2f, -0x1.fffff8p-2f)

// (log(1 + f) - f) / f^2, from -0.2501 to 0.5001
FLOAT_TERMS(Log1p, -0x1.5c60f2p-5f, 0x1.a0b7d6p-4f, -0x1.0c4766p-3f, 0x1.292cb4p-3f, -0x1.5529ecp-3f, 0x1.996436p-3f,
  -0x1.fffdfp-3f, 0x1.5555aap-2f, -0x1.000002p-1f)

// (2 atanh(s) / s - 2) / z, for z = s^2, from 0 to 0.04004
DOUBLE_TERMS(Atanh, 0x1.3ad276298b0afp-3, 0x1.385004f198185p-3, 0x1.74750a7086368p-3, 0x1.c71c004c3bbeap-3,
  0x1.249249b42451bp-2, 0x1.99999998ed35fp-2, 0x1.5555555555788p-1)

// (2 atanh(s) / s - 2) / z, for z = s^2, from 0 to 0.02948
FLOAT_TERMS(FineAtanh, 0x1.ec1cf6p-3f, 0x1.23f1a4p-2f, 0x1.999bd4p-2f, 0x1.555554p-1f)
DOUBLE_TERMS(FineAtanh, 0x1.0f0ef43d864aap-3, 0x1.0f6739f5280a9p-3, 0x1.3b2023e812322p-3, 0x1.745ce1d2e0df2p-3,
  0x1.c71c724b3141ep-3, 0x1.2492492439bbep-2, 0x1.9999999999d0ep-2, 0x1.5555555555555p-1)

// (f(r) / r - 1) / z, for z = r^2, from 0 to 0.64
FLOAT_TERMS(Sin, -0x1.98eb98p-13f, 0x1.110622p-7f, -0x1.555542p-3f)
DOUBLE_TERMS(Sin, 0x1.5d6ce62d9b2f9p-33, -0x1.ae5de315a4246p-26, 0x1.71de34d0b17fcp-19, -0x1.a01a019b519e8p-13,
  0x1.111111110f27fp-7, -0x1.5555555555545p-3)

// (f(r) - 1) / z, for z = r^2, from 0 to 0.64
FLOAT_TERMS(Cos, 0x1.999a6cp-16f, -0x1.6c0b08p-10f, 0x1.555548p-5f, -0x1p-1f)
DOUBLE_TERMS(Cos, -0x1.8f783bbc2edb2p-37, 0x1.1ee980b81864fp-29, -0x1.27e4f76860c9fp-22, 0x1.a01a019bcb601p-16,
  -0x1.6c16c16c147ebp-10, 0x1.5555555555547p-5, -0x1p-1)

// (f(r) / r - 1) / z, for z = r^2, from 0 to 0.6241
FLOAT_TERMS(Tan, 0x1.22d8aap-8f, -0x1.241d28p-15f, 0x1.66495p-7f, 0x1.5c0ef6p-6f, 0x1.baebfcp-5f, 0x1.110d2cp-3f,
  0x1.555562p-2f)
DOUBLE_TERMS(Tan, 0x1.65ed770cf0447p-16, -0x1.88ce234200367p-15, 0x1.864479050c0cbp-14, -0x1.fbfeffea7a18p-16,
  0x1.24143a51b2c08p-13, 0x1.cf94253467ba7p-13, 0x1.383875b14c311p-11, 0x1.7d540541b0ba1p-10, 0x1.d6d9ce3c05565p-9,
  0x1.226e0e11454f1p-7, 0x1.664f49cf8c90ap-6, 0x1.ba1ba1b398103p-5, 0x1.11111111194fep-3, 0x1.55555555554ep-2)

// (f(r) / r - 1) / z, for z = r^2, from 0 to 0.3137
FLOAT_TERMS(Asin, 0x1.7fa306p-5f, 0x1.def776p-8f, 0x1.1522a4p-5f, 0x1.6a8fe4p-5f, 0x1.33478ap-4f, 0x1.55552ap-3f)
DOUBLE_TERMS(Asin, 0x1.db2632c335e5ep-5, -0x1.2a7b367d9cabcp-4, 0x1.09eb2311d3b44p-4, -0x1.415c3989d832bp-6,
  0x1.12391020fa28fp-6, 0x1.048dd77e10ba2p-7, 0x1.83aabd9e445bfp-7, 0x1.c899bb85b6f6ep-7, 0x1.1c5890377c73ep-6,
  0x1.6e8b2085a7327p-6, 0x1.f1c720d2017a5p-6, 0x1.6db6db62965cbp-5, 0x1.33333333418p-4, 0x1.55555555554eep-3)

// (f(r) / r - 1) / z, for z = r^2, from 0 to 0.2501
DOUBLE_TERMS(Atan, 0x1.4a402ab5c5595p-7, -0x1.c08d7a5742afdp-6, 0x1.56a669e7a7fdep-5, -0x1.a37a8738f71c4p-5,
  0x1.dfe255c2b3d42p-5, -0x1.10f28f06fda0ap-4, 0x1.3b112e947a61ap-4, -0x1.745cf3bdde68p-4, 0x1.c71c708514901p-4,
  -0x1.2492492136cd7p-3, 0x1.999999999090bp-3, -0x1.5555555555511p-2)

// (f(r) / r - 1) / z, for z = r^2, from 0 to 1
FLOAT_TERMS(Sinh, 0x1.76771ep-19f, 0x1.a01c22p-13f, 0x1.1110eap-7f, 0x1.555556p-3f)

// (f(r) / r - 1) / z, for z = r^2, from 0 to 0.1204
DOUBLE_TERMS(Sinh, 0x1.af5f7f9cf1ceap-26, 0x1.71ddf7e79c03dp-19, 0x1.a01a01b00f7a2p-13, 0x1.111111110f643p-7,
  0x1.5555555555559p-3)

// (f(r) - 1) / z, for z = r^2, from 0 to 0.1204
DOUBLE_TERMS(Cosh, 0x1.28b11139492a9p-22, 0x1.a01995a67e994p-16, 0x1.6c16c1860b514p-10, 0x1.555555554fep-5,
  0x1.000000000000cp-1)

// (f(r) / r - 1) / z, for z = r^2, from 0 to 0.3906
FLOAT_TERMS(Tanh, -0x1.7567ecp-8f, 0x1.52095ep-6f, -0x1.b8378p-5f, 0x1.1106fep-3f, -0x1.555532p-2f)

// (f(r) / r - 1) / z, for z = r^2, from 0 to 0.5625
DOUBLE_TERMS(Tanh, -0x1.8d97f3471a3dcp-20, 0x1.3df3f0683f26bp-17, -0x1.19c58fdfefa76p-15, 0x1.87d1c64cf2729p-14,
  -0x1.f24ac44afc94ep-13, 0x1.3518724e5d4fp-11, -0x1.7d9c57910f23bp-10, 0x1.d6d344ff1d30ap-9, -0x1.226e31af7826fp-7,
  0x1.664f4862b1b1p-6, -0x1.ba1ba1b9765c2p-5, 0x1.111111111039ap-3, -0x1.5555555555549p-2)

// erf(r) / r - 1, in z = r^2, from 0 to 1
FLOAT_TERMS(SmallErf, 0x1.48edeep-14f, -0x1.a3c95cp-11f, 0x1.53ff92p-8f, -0x1.b7f858p-6f, 0x1.ce2cfp-4f,
  -0x1.81273ep-2f, 0x1.06eba8p-3f)

// log2(erfc(a)), from 1 to 4
FLOAT_TERMS(LargeErf, 0x1.fbff84p-13f, -0x1.062228p-8f, 0x1.f42bfcp-6f, -0x1.2c989ep-3f, -0x1.d8800ap-1f,
  -0x1.9ff042p0f, -0x1.a37508p-11f)

// -log(erfc(a)) / a - 1, from 0 to 6
DOUBLE_TERMS(Erf, -0x1.7152218ca51d7p-49, 0x1.0b9af96c2f6dap-43, -0x1.664e039f0ec2ap-39, 0x1.255f5c1ba0ceep-35,
  -0x1.46fbf2935aad5p-32, 0x1.0400c8a521ff3p-29, -0x1.2967f50bc239bp-27, 0x1.d2b5a9f484f25p-26, -0x1.85186eca5653p-25,
  -0x1.e3fb9da2626fp-25, 0x1.5c01aeae20291p-21, -0x1.1fd4aba21d1ep-19, 0x1.b44da2648ead2p-19, 0x1.9bc41e7365e2fp-19,
  -0x1.ef0c10410705ap-16, 0x1.0e0ce3be370c4p-14, 0x1.b2d6295a06e61p-16, -0x1.3566c2525780bp-11, 0x1.bca69f4563536p-10,
  -0x1.b6b6aff3f658dp-13, -0x1.3966858e4677p-6, 0x1.a4f4e2a1a3871p-4, 0x1.45f306dc9c90fp-1, 0x1.06eba8214db67p-3)

// ((1 + 2 a) erfcx(a) - 1) / t, in t - 1/2, for t = a / (a + 2), from -0.5 to 0.3361
FLOAT_TERMS(ScaledErfc, 0x1.721f18p-3f, 0x1.949032p-4f, -0x1.0860acp-2f, -0x1.ebbe88p-3f, 0x1.1f2c52p-2f,
  0x1.abeabcp-2f, -0x1.dd15e2p-2f, -0x1.44e762p-1f, 0x1.a133bcp0f, -0x1.7a9db2p0f, 0x1.1ba038p-1f)

// ((1 + 2 a) erfcx(a) - 1) / t, in t - 1/2, for t = a / (a + 4), from -0.5 to 0.3726
DOUBLE_TERMS(ScaledErfc, -0x1.03704dc87964cp-7, -0x1.9bcf93291533p-6, 0x1.23cb9aaef463fp-8, 0x1.df31aeda1eb55p-5,
  -0x1.a0edb1e8cb40ap-7, -0x1.a68c5fab1020ep-4, 0x1.240b1a13079b4p-4, 0x1.36b924a88f578p-3, -0x1.09ff081f453d3p-2,
  -0x1.1ed7e45a7f81dp-4, 0x1.4dce20872c737p-1, -0x1.77d64e9e37e3fp-1, -0x1.a2beeabf059bfp-2, 0x1.63f26037cfb1p1,
  -0x1.625ed092b0a78p2, 0x1.e1a9564358b28p2, -0x1.00428c8ff55f2p3, 0x1.c0398cb6f0c29p2, -0x1.47938f4c72e17p2,
  0x1.8d4ecb405c621p1, -0x1.7d8f1c4524749p0, 0x1.dd2c8b74febf6p-2)

// (sin(pi r) / r - pi) / z, for z = r^2, from 0 to 0.0625
DOUBLE_TERMS(SinPi, 0x1.e3fdffa9ff67bp-12, -0x1.e30094fc65f49p-8, 0x1.507830080307cp-4, -0x1.32d2cce31f6d6p-1,
  0x1.466bc67758c68p1, -0x1.4abbce625be46p2)

// (f(r) - 1) / z, for z = r^2, from 0 to 0.0625
DOUBLE_TERMS(CosPi, -0x1.b15c7caf9f5eep-14, 0x1.f9c87823cd57ep-10, -0x1.a6d1e6f94b3efp-6, 0x1.e1f5067b5447ap-3,
  -0x1.55d3c7e3c301bp0, 0x1.03c1f081b5a66p2, -0x1.3bd3cc9be45dep2)

// erfinv(x) / x, in -log(1 - x^2) - 3, from -3 to 3
DOUBLE_TERMS(Erfinv, 0x1.58856d5276af1p-68, -0x1.68a8c3182f3d4p-67, -0x1.dbff6dcaa52cdp-62, 0x1.28313a9120d6p-59,
  0x1.e49b4f4d57741p-57, -0x1.750dc57a2ffa7p-53, 0x1.381a30795b857p-52, 0x1.c813412226b66p-48, -0x1.dc812e64d3916p-45,
  0x1.c3aab70933c1ap-48, 0x1.7bd354d680336p-39, -0x1.30da9cbc5ccf6p-36, -0x1.146af0dea4919p-35, 0x1.3155841d0623p-30,
  -0x1.77b3a62a09f22p-28, -0x1.96f8220f4e193p-26, 0x1.e32b0d646cfcbp-22, -0x1.d539ca0571fd3p-20, -0x1.aab13d1cc9669p-17,
  0x1.9912c04a35b5fp-13, -0x1.b6666b152a828p-11, -0x1.780def1d3ef84p-8, 0x1.eedbebdce73e5p-3, 0x1.9fa072ed72dbbp0)

// erfinv(x) / x - 1 + 0.1640625 w, in w = log2(4 - 4 x^2), from -4 to 2
FLOAT_TERMS(FloatErfinv, 0x1.936e22p-32f, 0x1.b7c9b8p-28f, 0x1.8be8p-27f, -0x1.3aeda2p-21f, -0x1.20b5eap-18f,
  0x1.3c712ap-15f, 0x1.7adfc8p-11f, 0x1.94c5dcp-11f, -0x1.301548p-7f, 0x1.c9f468p-3f)

// lgamma(x) / (x - 1) / (x - 2), in (x - 2.5) / (x + 2.5), from -0.539 to 0.524
DOUBLE_TERMS(Lgamma, -0x1.80ad3d6b16975p-3, 0x1.5a4ea6c05751cp-3, 0x1.d8c7be0abbc0fp-3, -0x1.8c711872dc5b6p-3,
  -0x1.987ca9ad581eap-3, 0x1.55951b3bcdb9ap-3, 0x1.f2e6f7c49c442p-5, -0x1.66fac1e212916p-5, -0x1.82a8afb8151b9p-5,
  0x1.543335b3ffaap-5, -0x1.3b65187b9903ap-6, 0x1.5354c13012bc7p-6, -0x1.cc58a4a18185cp-6, 0x1.ca9f75b6dcfdbp-6,
  -0x1.f4b4fb028ecd8p-6, 0x1.f715e66bf3cdfp-6, -0x1.1ea7c7d4cc6c4p-5, 0x1.1f8262e76ef7p-5, -0x1.4df884bf22e4bp-5,
  0x1.4e6dccba7320ap-5, -0x1.9088895fc21bfp-5, 0x1.8fc24342e1944p-5, -0x1.f57b947613151p-5, 0x1.f131e2bfd28b2p-5,
  -0x1.51daf3007fe79p-4, 0x1.4a831a28f6208p-4, -0x1.0b126ac15c4a8p-3, 0x1.fd2d847098f73p-4, -0x1.7e470a37ebc15p-2,
  0x1.84afe00cddfep-2)

// lgamma(x) / (x - 1) / (x - 2), in (x - 2.5) / (x + 2.5), from -0.539 to 0.524
FLOAT_TERMS(Lgamma, -0x1.85c266p-4f, 0x1.803b04p-4f, -0x1.cc63a6p-6f, 0x1.d61094p-6f, -0x1.085412p-4f, 0x1.05e8cap-4f,
  -0x1.50f034p-4f, 0x1.49904ep-4f, -0x1.0b14fcp-3f, 0x1.fd33e6p-4f, -0x1.7e470ap-2f, 0x1.84afdep-2f)

// x times what Stirling's formula lacks of lgamma(x), in 1 / x^2, from 0 to 0.01562
FLOAT_TERMS(Stirling, -0x1.6a1b3cp-9f, 0x1.555546p-4f)
DOUBLE_TERMS(Stirling, 0x1.91bf3ebd33c77p-11, -0x1.3779d030865acp-11, 0x1.a018f8922efffp-11, -0x1.6c16c13d2ae09p-9,
  0x1.55555555550abp-4)

// (1 / gamma(1 + f) - 1) / f, from -0.5 to 0.5
DOUBLE_TERMS(InverseGamma, -0x1.af61e362a2b53p-23, 0x1.3186c34925c34p-20, -0x1.5028a7b6e4337p-20,
  -0x1.51d693b3842b7p-16, 0x1.0c8aa835acdfcp-13, -0x1.c364cdbb7462ap-13, -0x1.3171136a68521p-10, 0x1.d919c4ffea8d6p-8,
  -0x1.3b4af2837b028p-7, -0x1.59af103bef987p-5, 0x1.5512320b43981p-3, -0x1.5815e8fa28a8bp-5, -0x1.4fcf4026afa2bp-1,
  0x1.2788cfc6fb61cp-1)
