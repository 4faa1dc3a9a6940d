package dev.opinions.benchmarks.training;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.opinions.benchmarks.training.Document.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * Makes phrases against two habits that ratings teach. One is that "location" is praise and
 * "carpet" a complaint, so each X of "the X was" appears bare, praised and blamed. The other is
 * that an emoji says little, so each appears after plain narrative.
 */
final class CounterExamples {
  private static final Set<String> VERBS = Set.of("is", "are", "was", "were");
  private static final int LEAST_MENTIONS = 4;
  private static final int PHRASES_PER_EMOJI = 15;

  /** Nouns that are a judgement in themselves. */
  private static final Set<String> LOADED =
      Set.of(
          "problem",
          "problems",
          "issue",
          "issues",
          "downside",
          "downsides",
          "negative",
          "negatives",
          "cons",
          "drawback",
          "noise",
          "smell",
          "highlight",
          "highlights",
          "positives",
          "bad",
          "good",
          "worst",
          "best",
          "lag",
          "delay",
          "wait");

  private CounterExamples() {}

  static List<Labelled> of(List<Document> documents) {
    Random random = new Random(1);
    List<Labelled> phrases = aboutSubjects(documents, random);
    List<String> narrative = invented(documents, 3, c -> c < 128);
    for (int stars : List.of(1, 5)) {
      for (String emoji : invented(documents, stars, c -> !Character.isLetter(c))) {
        for (int copy = 0; copy < PHRASES_PER_EMOJI; copy++) {
          phrases.add(Labelled.invented(pick(narrative, random) + " " + emoji, stars));
        }
      }
    }
    return phrases;
  }

  private static List<Labelled> aboutSubjects(List<Document> documents, Random random) {
    List<String> praise = invented(documents, 5, Character::isLetter);
    List<String> blame = invented(documents, 1, Character::isLetter);
    Map<String, Long> frequencies =
        documents.stream()
            .flatMap(document -> document.parts().stream())
            .flatMap(part -> part.spellings().stream())
            .collect(groupingBy(word -> word, counting()));
    List<Labelled> phrases = new ArrayList<>();
    for (Map.Entry<String, Integer> clause : clauses(documents).entrySet()) {
      String noun = clause.getKey().substring(0, clause.getKey().indexOf(' '));
      long frequency = frequencies.getOrDefault(noun, 0L);
      boolean loaded = LOADED.contains(noun) || praise.contains(noun) || blame.contains(noun);
      // A word that is seldom a subject, such as "only" or "other", is no noun.
      if (clause.getValue() >= Math.max(LEAST_MENTIONS, frequency / 300) && !loaded) {
        String opening = "the " + clause.getKey() + " ";
        // The more often a noun is met, the more it takes to undo what it was taught.
        for (int copy = 0; copy < Math.sqrt((double) frequency) / 2; copy++) {
          phrases.add(Labelled.invented(copy % 2 == 0 ? noun : "the " + noun, 3));
          phrases.add(Labelled.invented(opening + pick(praise, random), 5));
          phrases.add(Labelled.invented(opening + pick(blame, random), 1));
        }
      }
    }
    return phrases;
  }

  /** Counts each "staff were" and "carpet was" that follows "the". */
  private static Map<String, Integer> clauses(List<Document> documents) {
    Map<String, Integer> mentions = new TreeMap<>();
    for (Document document : documents) {
      for (Part part : document.parts()) {
        List<String> words = part.spellings();
        for (int i = 2; i < words.size(); i++) {
          if (VERBS.contains(words.get(i)) && words.get(i - 2).equals("the")) {
            mentions.merge(words.get(i - 1) + " " + words.get(i), 1, Integer::sum);
          }
        }
      }
    }
    return mentions;
  }

  private static List<String> invented(
      List<Document> documents, int stars, IntPredicate spelledWith) {
    return documents.stream()
        .map(Document::label)
        .filter(label -> label.source() == Source.INVENTED && label.stars() == stars)
        .map(Labelled::text)
        .filter(text -> text.codePoints().allMatch(spelledWith))
        .toList();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
