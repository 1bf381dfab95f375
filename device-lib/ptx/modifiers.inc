// The modifiers that the library can ask for. crates/compiler/ptx reads this list too, and gives each its bit.
RN, RZ, RM, RP, RNA, RNI, RZI, RMI, RPI, FTZ, SAT, SATFINITE, RELU, NAN, XORSIGN, APPROX, FULL,
EQ, NE, LT, LE, GT, GE, LO, LS, HI, HS, EQU, NEU, LTU, LEU, GTU, GEU, NUM, AND, OR, XOR, ADD, MIN, MAX, POPC,
SHIFTAMT, L, CLAMP, F4E, B4E, RC8, ECL, ECR, RC16, FINITE, INFINITE, NUMBER, NOTANUMBER, NORMAL,
X, Y, UP, DOWN, BFLY, ALL, ANY, ARRIVE, ARRIVE_DROP, EXPECT_TX, NOINC,
