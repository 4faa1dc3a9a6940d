package dev.opinions.internal.term;

import dev.opinions.internal.Vectors;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A content word or collocation, with how a corpus uses it. Filled once, by {@link Terms}. */
public final class Term {
  private static final Set<String> POINTERS = Set.of("this", "these");
  private static final Set<String> PREPOSITIONS = Set.of("in", "to", "at", "from", "of");
  private static final Set<String> JUDGING =
      Set.of("love", "loving", "loved", "hate", "recommend", "avoid", "thanks");
  private static final int SPELLINGS_READ = 50;

  private final String key;
  private final int length;
  private final float[] vector;
  private final float weight;
  private final double ordinaryRate;
  private final WordClass wordClass;
  private final boolean reviewedThing;
  private final Map<String, Integer> spellings = new HashMap<>(2);

  private String spelling = "";
  private int uses;
  private int opinions;
  private int lastOpinion = -1;
  private int inMidSentence;
  private int capitalised;
  private int pointedAt;
  private int doneToSubject;
  private int asCircumstance;
  private int judged;
  private int judgedByName;
  private boolean subject;
  private boolean hub;

  /** Starts the term of one or two tokens. */
  Term(Words words, int token, int length) {
    this.length = length;
    Lexicon.Entry first = words.entry(words.stemOf(token));
    String stem = words.stem(words.stemOf(token));
    if (length == 1) {
      key = stem;
      vector = first.vector();
      ordinaryRate = first.rate();
      wordClass = words.wordClass(token);
    } else {
      key = stem + " " + words.stem(words.stemOf(token + 1));
      vector = first.vector().clone();
      Vectors.add(vector, words.entry(words.stemOf(token + 1)).vector(), 1);
      ordinaryRate = 0;
      wordClass = WordClass.NOUN;
    }
    reviewedThing = length == 1 && first.wordClass() == WordClass.REVIEWED_THING;
    weight = Math.min(1, Vectors.length(vector));
  }

  void count(Words words, int passage, int token, String source) {
    int opinion = words.text().opinionOf(passage);
    opinions += opinion == lastOpinion ? 0 : 1;
    lastOpinion = opinion;
    if (++uses <= SPELLINGS_READ) {
      String form = words.spelling(token) + (length == 1 ? "" : " " + words.spelling(token + 1));
      if (spellings.merge(form, 1, Integer::sum) > spellings.getOrDefault(spelling, 0)) {
        spelling = form;
      }
    }
    String before = words.at(passage, token - 1);
    if (!before.isEmpty() && !words.text().inTitle(passage)) {
      inMidSentence++;
      capitalised += Character.isUpperCase(source.charAt(words.text().charStart(token))) ? 1 : 0;
    }
    pointedAt += POINTERS.contains(before) ? 1 : 0;
    judgedByName += JUDGING.contains(before) ? 1 : 0;
    Grammar grammar = new Grammar(words, passage);
    asCircumstance += grammar.isCircumstance(token) ? 1 : 0;
    judged += grammar.isJudged(token, token + length - 1) ? 1 : 0;
    String after = words.at(passage, token + length);
    if (PREPOSITIONS.contains(after)) {
      after = words.at(passage, token + length + 1);
    }
    doneToSubject +=
        POINTERS.contains(after) || after.equals("here") || after.equals("again") ? 1 : 0;
  }

  /** Returns the stems, which identify the term in any corpus. */
  public String key() {
    return key;
  }

  public boolean hasStem(String stem) {
    return length == 1 ? key.equals(stem) : key.startsWith(stem + " ") || key.endsWith(" " + stem);
  }

  /** Returns the usual form, in lower case. */
  public String spelling() {
    return spelling;
  }

  /** Returns the number of tokens, 1 or 2. */
  public int length() {
    return length;
  }

  public int uses() {
    return uses;
  }

  /** Returns how many of the uses are judged or are a judgement, as in "the bed was hard". */
  public int judgedUses() {
    return judged;
  }

  /** Returns how many of the uses tell where or what for. */
  public int circumstantialUses() {
    return asCircumstance;
  }

  /** Returns the number of opinions that use the term. */
  public int opinions() {
    return opinions;
  }

  /** Returns how much the term tells of a subject, from about 0.2 for "say" to 1. */
  public float weight() {
    return weight;
  }

  /** Returns the term's share of the words of ordinary text. */
  public double ordinaryRate() {
    return ordinaryRate;
  }

  public WordClass wordClass() {
    return isName() ? WordClass.NOUN : wordClass;
  }

  /** Says whether this is a proper name or an acronym. */
  public boolean isName() {
    return capitalised > 0.6 * inMidSentence;
  }

  /** Says whether this is a name that mostly tells where, as in "a trip to Lisbon". */
  public boolean isPlace() {
    return isName() && asCircumstance >= 0.35 * (uses + 2) && 10 * judged < uses;
  }

  /**
   * Says whether the term means the reviewed thing as a whole ("this hotel") or what one does with
   * it ("stayed here", "bought this"). Every opinion is about that, so it makes no topic.
   */
  public boolean isSubject() {
    return subject;
  }

  /**
   * Says whether this is what many different things are said about, as "room" is in a hotel. As
   * part of a topic it would swallow them all.
   */
  public boolean isHub() {
    return hub;
  }

  void markHub() {
    hub = true;
  }

  void markSubject() {
    subject = true;
  }

  /** Says whether this is what people elsewhere call the thing that they review. */
  boolean namesReviewedThing() {
    return reviewedThing;
  }

  int pointedAt() {
    return pointedAt;
  }

  /** Returns how often the term follows "love" or the like, with no article between. */
  int judgedByName() {
    return judgedByName;
  }

  int doneToSubject() {
    return doneToSubject;
  }

  float[] vector() {
    return vector;
  }
}
