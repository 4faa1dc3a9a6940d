package dev.opinions.benchmarks.lexicon;

import dev.opinions.internal.term.WordClass;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** How often a stem occurs in the training text, in which forms and after which words. */
final class StemCounts {
  private static final Set<String> DETERMINERS =
      Set.of("the", "a", "an", "my", "our", "your", "their", "his", "its", "no", "any", "of");
  private static final Set<String> DEGREES =
      Set.of("very", "too", "quite", "pretty", "extremely", "super", "fairly", "incredibly", "bit");
  private static final Set<String> BEFORE_VERBS =
      Set.of("to", "i", "we", "they", "you", "it", "will", "would", "can", "could", "didn't");
  private static final int TOO_FEW_TO_TELL = 10;

  private final Map<String, Integer> forms = new TreeMap<>();
  private final double[] rates;
  private int count;
  private int asNoun;
  private int asAdjective;
  private int asVerb;
  private int pointedAt;

  StemCounts(int sources) {
    rates = new double[sources];
  }

  /** Counts one use. A phrase ends before a function word, a mark or the end of the passage. */
  void add(String form, String before, boolean endsPhrase, int source, int sourceSize) {
    forms.merge(form, 1, Integer::sum);
    rates[source] += 1.0 / sourceSize;
    count++;
    asNoun += endsPhrase && DETERMINERS.contains(before) ? 1 : 0;
    pointedAt += before.equals("this") ? 1 : 0;
    asAdjective += DEGREES.contains(before) ? 1 : 0;
    asVerb += BEFORE_VERBS.contains(before) ? 1 : 0;
  }

  int count() {
    return count;
  }

  long sources() {
    return Arrays.stream(rates).filter(rate -> rate > 0).count();
  }

  String commonestForm() {
    return Collections.max(forms.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  double meanRate() {
    return Arrays.stream(rates).average().orElseThrow();
  }

  /** Returns the median over the sources, which one source's own subject does not raise. */
  double ordinaryRate() {
    return Arrays.stream(rates).sorted().skip(rates.length / 2).findFirst().orElseThrow();
  }

  WordClass wordClass() {
    if (asAdjective >= 2 && asAdjective >= 0.015 * count && 2 * asAdjective >= asNoun + asVerb) {
      return WordClass.ADJECTIVE;
    }
    if (pointedAt >= TOO_FEW_TO_TELL && pointedAt >= 0.1 * count && asNoun >= 0.05 * count) {
      return WordClass.REVIEWED_THING;
    }
    boolean noun = count < TOO_FEW_TO_TELL ? asVerb == 0 : asNoun >= 0.05 * count;
    return noun && asNoun >= 0.7 * asVerb ? WordClass.NOUN : WordClass.OTHER;
  }
}
