package dev.opinions;

import dev.opinions.api.Corpus;
import dev.opinions.api.Opinion;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Invented reviews of a speaker, in which it is known who says what. */
public final class InventedReviews {

  /** What a review can say, and the share of reviews that say it. */
  public enum Says {
    GOOD_SOUND(
        0.5,
        "The sound is rich and clear",
        "Excellent sound with deep bass",
        "The audio is wonderfully crisp",
        "I love the sound quality"),
    GOOD_BATTERY(
        0.3,
        "The battery life is excellent",
        "The battery is great and lasts all week",
        "Fantastic battery, I rarely need to recharge"),
    GOOD_PRICE(
        0.2,
        "The price is very reasonable",
        "Great value for the price",
        "It is wonderfully affordable"),
    BAD_BLUETOOTH(
        0.15,
        "The bluetooth connection is terrible",
        "Bluetooth keeps disconnecting, which is so annoying",
        "The connection is unreliable"),
    BAD_BATTERY(
        0.06, "The battery life is terrible", "The battery is awful and drains far too fast"),
    BAD_STRAP(0.02, "The strap is flimsy and it broke", "The strap snapped, very disappointing");

    private final double share;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> wordings;

    Says(double share, String... wordings) {
      this.share = share;
      this.wordings = List.of(wordings);
    }
  }

  private static final List<String> ENDINGS =
      List.of(
          "",
          " in the kitchen",
          " in the garden",
          " at the office",
          " on my bike",
          " in the car",
          " at parties",
          " in the shower",
          " at the gym",
          " on the beach",
          " in the garage",
          " at my desk");
  private static final List<String> REMARKS =
      List.of(
          "Hope this helps.",
          "It was the router.",
          "I bought this speaker in March.",
          "We got this speaker last year.");

  private InventedReviews() {}

  /** Returns reviews that each have an attribute for what they say. */
  public static Corpus of(int size, long seed) {
    Random random = new Random(seed);
    List<Opinion> opinions = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      List<Says> said = new ArrayList<>();
      for (Says says : Says.values()) {
        // The rarest view is spread evenly, so that its share is exact.
        boolean holds = says == Says.BAD_STRAP ? i % 50 == 7 : random.nextDouble() < says.share;
        if (holds && !(says == Says.BAD_BATTERY && said.contains(Says.GOOD_BATTERY))) {
          said.add(says);
        }
      }
      String text =
          said.stream()
              .map(s -> pick(s.wordings, random) + pick(ENDINGS, random) + ". ")
              .collect(Collectors.joining());
      Opinion.Builder opinion =
          Opinion.builder(
              "r" + i, text + (said.isEmpty() ? "Great speaker! " : "") + pick(REMARKS, random));
      said.forEach(says -> opinion.attribute(says.name(), "yes"));
      opinions.add(opinion.rating(said.contains(Says.BAD_BLUETOOTH) ? 2 : 5).build());
    }
    return Corpus.of(opinions);
  }

  public static Set<String> whoSays(Corpus corpus, Says says) {
    return corpus.where(says.name(), "yes").opinions().stream()
        .map(Opinion::id)
        .collect(Collectors.toSet());
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
