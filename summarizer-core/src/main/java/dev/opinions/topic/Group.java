package dev.opinions.topic;

import dev.opinions.api.Topic;
import dev.opinions.internal.Vectors;
import dev.opinions.internal.term.Term;
import dev.opinions.internal.term.Terms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keywords that are on their way to being one topic. */
final class Group {
  private static final double SYNONYMS = 0.65;

  final List<Integer> terms = new ArrayList<>();
  final BitSet passages;

  /** The topic that the caller gave, if the group grows from one. */
  @Nullable Topic given;

  /** A hub takes in no other keyword, and gets only the passages that have no other topic. */
  boolean hub;

  /** Whether the commonest keyword is the name of someone under debate. */
  boolean name;

  double weight;
  String leadKey = "";
  private int leadOpinions;
  private float[] lead = {};
  private final float[] sum;

  /** Starts a group of one keyword, given its own vector and its profile. */
  Group(Terms corpus, int id, float[] vector, float[] profile, BitSet passages) {
    Term term = corpus.get(id);
    terms.add(id);
    this.passages = passages;
    hub = term.isHub();
    name = term.isName() && !corpus.areReviews();
    weight = weightOf(term);
    leadKey = term.key();
    leadOpinions = term.opinions();
    lead = vector;
    sum = new float[profile.length];
    Vectors.add(sum, profile, (float) weight);
  }

  /** Starts a given topic, which may stay empty. */
  Group(Topic given, int profileLength) {
    this.given = given;
    passages = new BitSet();
    sum = new float[profileLength];
  }

  static double weightOf(Term term) {
    return term.opinions() * term.weight();
  }

  /** Says whether the commonest keywords are, say, a full name and the surname. */
  boolean sharesWordWith(Group other) {
    return !Collections.disjoint(List.of(leadKey.split(" ")), List.of(other.leadKey.split(" ")));
  }

  /** Returns the weighted mean likeness of this group's keywords to another's. */
  double likeness(Group other) {
    return Vectors.dot(sum, other.sum) * scale() * other.scale();
  }

  /** Returns {@link #likeness} for every pair, as sums of whole arrays. */
  static float[][] likenesses(Group[] groups) {
    int length = groups.length == 0 ? 0 : groups[0].sum.length;
    float[][] byDimension = new float[length][groups.length];
    for (int group = 0; group < groups.length; group++) {
      for (int i = 0; i < length; i++) {
        byDimension[i][group] = groups[group].sum[i] * groups[group].scale();
      }
    }
    float[][] likenesses = new float[groups.length][groups.length];
    for (int group = 0; group < groups.length; group++) {
      Vectors.addAll(likenesses[group], byDimension, groups[group].sum, groups[group].scale());
    }
    return likenesses;
  }

  private float scale() {
    return weight == 0 ? 0 : (float) (1 / weight);
  }

  /** Returns the share of this group's passages that another has too. */
  double shareWithin(Group other) {
    BitSet both = (BitSet) passages.clone();
    both.and(other.passages);
    return both.cardinality() / Math.max(1.0, passages.cardinality());
  }

  /** Returns how alike the two commonest keywords are, if they are near synonyms, or else 0. */
  double leadLikeness(Group other) {
    double likeness =
        lead.length == 0 || other.lead.length == 0 ? 0 : Vectors.dot(lead, other.lead);
    return likeness > SYNONYMS ? likeness : 0;
  }

  void absorb(Group other) {
    if (other.leadOpinions > leadOpinions) {
      leadOpinions = other.leadOpinions;
      lead = other.lead;
      leadKey = other.leadKey;
      name = other.name;
    }
    hub |= other.hub;
    given = given == null ? other.given : given;
    terms.addAll(other.terms);
    passages.or(other.passages);
    weight += other.weight;
    Vectors.add(sum, other.sum, 1);
  }
}
