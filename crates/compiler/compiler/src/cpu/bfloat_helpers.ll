; Rounding to bfloat, to nearest with ties to even.

define weak hidden bfloat @__truncsfbf2(float %value) nounwind {
  %bits = bitcast float %value to i32
  %kept = lshr i32 %bits, 16
  %odd = and i32 %kept, 1
  %half = add i32 %odd, 32767
  %sum = add i32 %bits, %half
  %rounded = lshr i32 %sum, 16
  %is_nan = fcmp uno float %value, 0.0
  ; LLVM also moves a bfloat through a float, so a NaN that fits keeps its bits, or an atomic update would never end.
  %dropped = and i32 %bits, 65535
  %fits = icmp eq i32 %dropped, 0
  %quieted = or i32 %kept, 64
  %quiet = select i1 %fits, i32 %kept, i32 %quieted
  %chosen = select i1 %is_nan, i32 %quiet, i32 %rounded
  %narrow = trunc i32 %chosen to i16
  %result = bitcast i16 %narrow to bfloat
  ret bfloat %result
}

; Goes through a float that is rounded to odd, so that the second rounding sees no false tie.
define weak hidden bfloat @__truncdfbf2(double %value) nounwind {
  %nearest = fptrunc double %value to float
  %back = fpext float %nearest to double
  %size = call double @llvm.fabs.f64(double %value)
  %back_size = call double @llvm.fabs.f64(double %back)
  %grew = fcmp ogt double %back_size, %size
  %inexact = fcmp one double %back, %value
  %bits = bitcast float %nearest to i32
  %step = zext i1 %grew to i32
  %toward_zero = sub i32 %bits, %step
  %sticky = zext i1 %inexact to i32
  %odd_bits = or i32 %toward_zero, %sticky
  %odd = bitcast i32 %odd_bits to float
  %result = call bfloat @__truncsfbf2(float %odd)
  ret bfloat %result
}
