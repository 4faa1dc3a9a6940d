package dev.opinions.topic;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.opinions.internal.Work;
import dev.opinions.internal.term.Term;
import dev.opinions.internal.term.Terms;
import java.util.ArrayList;
import java.util.List;

/**
 * Merges keywords into topics by average linkage, until no two groups are alike enough. So the
 * number of topics follows from the data. The cost depends on the few hundred keywords alone.
 */
final class Grouping {
  private static final double ALIKE = 0.38;

  /** In a debate everything is said of the same few people, who would draw all topics in. */
  private static final double ALIKE_NAMES = 0.55;

  /** What it adds to likeness if a group occurs within a larger one, as "friendly" with "staff". */
  private static final double CONTAINED = 0.3;

  private static final double FEWEST_OPINIONS = 0.01;
  private static final int MOST_TOPICS = 60;

  private Grouping() {}

  /** Returns the groups that are given or large enough, the heaviest first. */
  static List<Group> merge(List<Group> start, Terms terms) {
    int size = terms.text().opinions().size();
    double fewest = Math.max(FEWEST_OPINIONS * size, Math.min(3, size / 25));
    List<Group> groups = mergeAlike(start.toArray(Group[]::new));
    groups.removeIf(
        group ->
            group.given == null && (opinions(group, terms) < fewest || isBackdrop(group, terms)));
    mergeContained(groups, terms);
    groups.sort(comparingDouble(group -> -group.weight));
    List<Group> kept = new ArrayList<>();
    int found = 0;
    for (Group group : groups) {
      if (group.given != null || found++ < MOST_TOPICS) {
        kept.add(group);
      }
    }
    return kept;
  }

  /** Says whether reviews name something as the occasion, as with a trip, and seldom judge it. */
  private static boolean isBackdrop(Group group, Terms terms) {
    List<Term> keywords = group.terms.stream().map(terms::get).toList();
    int uses = keywords.stream().mapToInt(Term::uses).sum();
    int judged = keywords.stream().mapToInt(Term::judgedUses).sum() + 2;
    int circumstantial = keywords.stream().mapToInt(Term::circumstantialUses).sum();
    return terms.areReviews() && 10 * judged < uses && 3 * judged < circumstantial;
  }

  private static long opinions(Group group, Terms terms) {
    return group.passages.stream().map(terms.text()::opinionOf).distinct().count();
  }

  private static List<Group> mergeAlike(Group[] groups) {
    float[][] margins = new float[groups.length][groups.length];
    for (int a = 0; a < groups.length; a++) {
      for (int b = 0; b < a; b++) {
        margins[a][b] = margin(groups[a], groups[b]);
      }
    }
    List<Group> left = new ArrayList<>(List.of(groups));
    boolean[] gone = new boolean[groups.length];
    while (true) {
      Work.stopIfInterrupted();
      int into = -1;
      int from = -1;
      float best = 0;
      for (int a = 0; a < groups.length; a++) {
        for (int b = 0; b < a && !gone[a]; b++) {
          if (margins[a][b] > best) {
            best = margins[a][b];
            from = a;
            into = b;
          }
        }
      }
      if (into < 0) {
        return left;
      }
      groups[into].absorb(groups[from]);
      left.remove(groups[from]);
      gone[from] = true;
      for (int other = 0; other < groups.length; other++) {
        margins[other][from] = 0;
        if (other != into && !gone[other]) {
          margins[Math.max(into, other)][Math.min(into, other)] =
              margin(groups[into], groups[other]);
        }
      }
    }
  }

  /** Returns by how much two groups are more alike than they need to be. */
  private static float margin(Group a, Group b) {
    return mayMerge(a, b) ? (float) (a.likeness(b) - (a.name || b.name ? ALIKE_NAMES : ALIKE)) : 0;
  }

  private static boolean mayMerge(Group a, Group b) {
    if (a.given != null && b.given != null) {
      return false;
    }
    return (a.name && b.name) ? a.sharesWordWith(b) : !(a.hub || b.hub);
  }

  /** Says whether much of one group only narrows another's word, as "sound quality" does. */
  private static boolean narrows(Group group, Group other, Terms terms) {
    return group.terms.stream()
        .map(terms::get)
        .anyMatch(
            term ->
                term.key().startsWith(other.leadKey + " ")
                    && Group.weightOf(term) >= group.weight / 5);
  }

  private static void mergeContained(List<Group> groups, Terms terms) {
    groups.sort(comparingInt(group -> -group.passages.cardinality()));
    for (int small = groups.size() - 1; small > 0; small--) {
      Group group = groups.get(small);
      Group host = null;
      double best = 0;
      for (Group large : groups.subList(0, small)) {
        if (mayMerge(large, group)) {
          boolean narrows = narrows(group, large, terms) || narrows(large, group, terms);
          double kinship = Math.max(group.shareWithin(large), group.leadLikeness(large));
          double margin = narrows ? 1 : margin(large, group) + CONTAINED * kinship;
          if (margin > best) {
            best = margin;
            host = large;
          }
        }
      }
      if (host != null) {
        host.absorb(groups.remove(small));
      }
    }
  }
}
