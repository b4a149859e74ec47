package org.apache.hadoop.examples.terasort;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Makes the rows that the sort benchmark prescribes. Each comes from the next number of a 128-bit linear congruential
 * generator, which can jump to any row, so the rows are the same however many tasks make them.
 */
final class RowGenerator {
  private static final BigInteger MULTIPLIER = new BigInteger("2360ed051fc65da44385df649fccf645", 16);
  private static final BigInteger INCREMENT = new BigInteger("4a696d47726179524950202020202001", 16);
  private static final BigInteger BIT_128 = BigInteger.ONE.shiftLeft(128);
  private static final BigInteger LOW_BITS = BIT_128.subtract(BigInteger.ONE);

  // After the key: 2 fixed bytes, the row's number in 32 hex digits, 4 fixed bytes, 48 of filler, 4 fixed bytes.
  private static final int NUMBER_START = 12;
  private static final int NUMBER_END = 44;
  private static final int FILLER_START = 48;
  private static final int FILLER_END = 96;
  private static final byte[] HEX_DIGITS = "0123456789ABCDEF".getBytes(StandardCharsets.US_ASCII);

  private final byte[] row = new byte[Rows.LENGTH];
  private BigInteger random = BigInteger.ZERO;
  private long number;

  RowGenerator(long firstRow) {
    number = firstRow;
    // Two steps in a row are again one multiplication and one addition, so the stride doubles each time round.
    BigInteger multiplier = MULTIPLIER;
    BigInteger increment = INCREMENT;
    for (long steps = firstRow; steps > 0; steps >>= 1) {
      if ((steps & 1) == 1) {
        random = step(random, multiplier, increment);
      }
      increment = step(increment, multiplier, increment);
      multiplier = step(multiplier, multiplier, BigInteger.ZERO);
    }
    put(Rows.KEY_LENGTH, 0x00, 0x11);
    Arrays.fill(row, NUMBER_START, NUMBER_END, (byte) '0');
    put(NUMBER_END, 0x88, 0x99, 0xaa, 0xbb);
    put(FILLER_END, 0xcc, 0xdd, 0xee, 0xff);
  }

  /** Refills and returns the same array each time. */
  byte[] next() {
    random = step(random, MULTIPLIER, INCREMENT);
    // The extra bit keeps leading zeros, so the number's 16 bytes always start at index 1.
    byte[] bytes = random.or(BIT_128).toByteArray();
    System.arraycopy(bytes, 1, row, 0, Rows.KEY_LENGTH);

    // The filler shows each hex digit of the other six bytes four times.
    for (int index = 1 + Rows.KEY_LENGTH, at = FILLER_START; at < FILLER_END; index++, at += 8) {
      Arrays.fill(row, at, at + 4, HEX_DIGITS[bytes[index] >> 4 & 15]);
      Arrays.fill(row, at + 4, at + 8, HEX_DIGITS[bytes[index] & 15]);
    }

    int at = NUMBER_END;
    for (long rest = number++; rest > 0; rest >>= 4) {
      row[--at] = HEX_DIGITS[(int) rest & 15];
    }
    return row;
  }

  private static BigInteger step(BigInteger value, BigInteger multiplier, BigInteger increment) {
    return value.multiply(multiplier).add(increment).and(LOW_BITS);
  }

  private void put(int start, int... bytes) {
    for (int index = 0; index < bytes.length; index++) {
      row[start + index] = (byte) bytes[index];
    }
  }
}
