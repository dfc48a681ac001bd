package dev.millrace.ring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Seeded mixes of offers, resizes, flushes and batches. */
class OrderPropertyTest {
  private static final int THREADS = 4;

  @Property(seed = "1", tries = 100, shrinking = ShrinkingMode.OFF)
  void whatIsAcceptedComesOutOnceInOrderWithEachTaskInItsPlace(@ForAll long seed) {
    Random random = new Random(seed);
    Rig rig = new Rig(limits(random), Rig.NO_STALL);
    List<Integer> expected = new ArrayList<>();
    List<Integer> seen = new ArrayList<>();
    rig.appender = seen::add;
    for (int step = 0; step < 100; step++) {
      switch (random.nextInt(5)) {
        case 0 -> rig.channel.resize(limits(random));
        case 1 -> rig.channel.drain.tryBatch();
        case 2 -> {
          int id = expected.size();
          expected.add(id);
          var unused = rig.channel.afterQueued(() -> seen.add(id));
        }
        default -> {
          Room room = List.of(Room.values()).get(random.nextInt(3));
          for (int left = random.nextInt(400); left > 0; left--) {
            if (rig.offer(expected.size(), weight(random), room)) {
              expected.add(expected.size());
            }
          }
        }
      }
    }
    rig.drain();
    assertThat(seen).isEqualTo(expected);
    assertThat(rig.ring.isEmpty()).isTrue();
    assertThat(rig.ring.queuedBytes()).isZero();
  }

  @Property(seed = "2", tries = 8, shrinking = ShrinkingMode.OFF)
  void eachThreadKeepsItsOrderThroughResizesAndAClose(@ForAll long seed) {
    Random random = new Random(seed);
    int each = 1500;
    try (Rig rig = new Rig(limits(random), Rig.NO_STALL).started()) {
      List<Background<Boolean>> senders = new ArrayList<>();
      for (int thread = 0; thread < THREADS; thread++) {
        Random own = new Random(random.nextLong());
        IntStream ids = IntStream.range(thread * each, (thread + 1) * each);
        senders.add(Background.start(() -> ids.allMatch(id -> rig.send(id, weight(own)))));
      }
      for (int resizes = random.nextInt(30); resizes > 0; resizes--) {
        rig.channel.resize(limits(random));
        rig.flushed();
      }
      assertThat(rig.channel.close()).isTrue();
      assertThat(senders).allMatch(Background::result);

      List<Integer> byThread = new ArrayList<>(rig.written());
      byThread.sort(Comparator.comparingInt(id -> id / each));
      assertThat(byThread).isEqualTo(Rig.ids(THREADS * each));
    }
  }

  private static Limits limits(Random random) {
    int capacity = 1 + random.nextInt(random.nextBoolean() ? 20 : 3000);
    return new Limits(capacity, random.nextInt(50), 1000 + random.nextInt(200_000));
  }

  private static int weight(Random random) {
    return random.nextInt(random.nextInt(50) == 0 ? 100_000 : 20);
  }
}
