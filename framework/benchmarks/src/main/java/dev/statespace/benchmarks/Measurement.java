package dev.statespace.benchmarks;

/**
 * One contestant's figures on one instance.
 *
 * @param millis the lowest time of a search
 * @param stored the states that it held at the goal; 0 if it was not weighed
 * @param bytes the heap that it held then
 */
record Measurement(
    Case which, InstanceSize size, Contestant contestant, double millis, long stored, long bytes) {
  Measurement orFaster(double otherMillis) {
    return new Measurement(which, size, contestant, Math.min(millis, otherMillis), stored, bytes);
  }

  double bytesPerState() {
    return stored == 0 ? Double.NaN : (double) bytes / stored;
  }
}
