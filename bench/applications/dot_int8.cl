kernel void dot_int8(global const int *inputs, global const int *weights, global char *out,
                     int neurons, int groups) {
  long neuron = get_global_id(0), sample = get_global_id(1);
  if (neuron >= neurons) return;
  int sum = 0;
  for (long k = 0; k < groups; k++) {
    int a = inputs[sample * groups + k], b = weights[k * neurons + neuron];
    sum += (a << 24 >> 24) * (b << 24 >> 24) + (a << 16 >> 24) * (b << 16 >> 24) +
           (a << 8 >> 24) * (b << 8 >> 24) + (a >> 24) * (b >> 24);
  }
  out[sample * neurons + neuron] = clamp(sum >> 11, -128, 127);
}
