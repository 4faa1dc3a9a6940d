package dev.opinions.writing;

import dev.opinions.api.Point;
import dev.opinions.api.Polarity;
import dev.opinions.api.Writing;
import dev.opinions.api.Writing.Reason;
import dev.opinions.internal.term.Terms;
import dev.opinions.writing.Assignment.Support;
import dev.opinions.writing.Checker.Checked;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes a paragraph of the claims that passed, within the word limit. A large point or a side that
 * the model omitted gets a sentence from the corpus, for which the last claims may have to go.
 */
final class Composition {
  /** A point is large if this part of the opinions make it. */
  private static final double LARGE = 1.0 / 3;

  private final List<Checked> kept = new ArrayList<>();
  private final List<Writing.LeftOut> leftOut = new ArrayList<>();
  private final Map<String, String> added = new LinkedHashMap<>();

  /** Composes the paragraph. It can add a sentence only for a point among {@code supports}. */
  Composition(List<Checked> claims, List<Support> supports, int limit) {
    Set<String> seen = new HashSet<>();
    for (Checked checked : claims) {
      if (checked.fault() != null) {
        leaveOut(checked, checked.fault());
      } else if (!seen.add(Terms.keyOf(checked.claim().text()))) {
        leaveOut(checked, Reason.REPEATED);
      } else if (words(checked.claim().text()) > limit) {
        leaveOut(checked, Reason.TOO_LONG);
      } else {
        kept.add(checked);
      }
    }
    while (!kept.isEmpty()) {
      int free = limit - claimWords();
      addOmitted(supports, kept.size() == 1 ? free : Math.max(free, limit / 2));
      if (words(text()) <= limit) {
        break;
      }
      leaveOut(kept.remove(mostDispensable()), Reason.TOO_LONG);
    }
  }

  private int claimWords() {
    return kept.stream().mapToInt(checked -> words(checked.claim().text())).sum();
  }

  /** Returns the last claim of the side that has most, and never the first claim of several. */
  private int mostDispensable() {
    int chosen = kept.size() - 1;
    for (int i = chosen - 1; i > 0; i--) {
      chosen = fellows(kept.get(i)) > fellows(kept.get(chosen)) ? i : chosen;
    }
    return chosen;
  }

  private long fellows(Checked claim) {
    return kept.stream()
        .filter(other -> sides(List.of(other)).equals(sides(List.of(claim))))
        .count();
  }

  private static Set<Polarity> sides(List<Checked> claims) {
    Set<Polarity> sides = EnumSet.noneOf(Polarity.class);
    claims.forEach(claim -> claim.points().forEach(point -> sides.add(point.polarity())));
    return sides;
  }

  /** Gives the room first to the largest point of each missing side, and then to large points. */
  private void addOmitted(List<Support> supports, int room) {
    added.clear();
    Set<Polarity> heard = sides(kept);
    int left = room;
    for (boolean forSide : List.of(true, false)) {
      for (Support support : supports) {
        Point point = support.point();
        boolean wanted =
            forSide ? !heard.contains(point.polarity()) : point.share().value() >= LARGE;
        for (String sentence : support.sentences()) {
          if (wanted && !isSaid(point) && words(sentence) <= left && !text().contains(sentence)) {
            added.put(point.id(), sentence);
            heard.add(point.polarity());
            left -= words(sentence);
          }
        }
      }
    }
  }

  private boolean isSaid(Point point) {
    return added.containsKey(point.id()) || kept.stream().anyMatch(c -> c.points().contains(point));
  }

  private void leaveOut(Checked checked, Reason reason) {
    leftOut.add(new Writing.LeftOut(checked.claim().text(), reason));
  }

  private static int words(String text) {
    return text.split(" ", -1).length;
  }

  String text() {
    List<String> sentences = new ArrayList<>(claims().stream().map(Writing.Claim::text).toList());
    sentences.addAll(added.values());
    return String.join(" ", sentences);
  }

  List<Writing.Claim> claims() {
    return kept.stream().map(Checked::claim).toList();
  }

  List<Writing.LeftOut> leftOut() {
    return leftOut;
  }

  List<String> addedPoints() {
    return List.copyOf(added.keySet());
  }
}
