package dev.opinions.internal.text;

import dev.opinions.api.Opinion;
import dev.opinions.api.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The passages of some consecutive opinions, split by one thread. Its tokens, passages and words
 * are numbered from 0, until {@link TokenizedText} joins the chunks in order.
 */
final class Chunk {
  static final int IN_TITLE = 1;
  static final int STARTS_SENTENCE = 2;
  static final int ENDS_SENTENCE = 4;

  final Vocabulary vocabulary;

  // One entry a token.
  final Ints words = new Ints();
  final Ints charStarts = new Ints();
  final Ints charEnds = new Ints();

  // One entry a passage.
  final Ints tokenEnds = new Ints();
  final Ints textStarts = new Ints();
  final Ints textEnds = new Ints();
  final Ints flags = new Ints();
  final List<String> languages = new ArrayList<>();

  // One entry an opinion.
  final Ints passageEnds = new Ints();
  final List<String> opinionLanguages = new ArrayList<>();

  private final Intuition intuition;
  private final Predicate<Passage> wanted;

  Chunk(List<Opinion> opinions, Intuition intuition, Predicate<Passage> wanted) {
    this.intuition = intuition;
    this.wanted = wanted;
    vocabulary = new Vocabulary(intuition);
    opinions.forEach(this::add);
  }

  private void add(Opinion opinion) {
    Tokens title = new Tokens(opinion.title().orElse(""), vocabulary);
    Tokens text = new Tokens(opinion.text(), vocabulary);
    String language =
        new LanguageEvidence().add(title, 0, title.size()).add(text, 0, text.size()).language();
    int first = flags.size();
    addSentences(opinion, title, language, IN_TITLE);
    addSentences(opinion, text, language, 0);
    if (flags.size() == first) {
      addPassage(
          opinion, text, new Span(0, text.size()), language, STARTS_SENTENCE | ENDS_SENTENCE);
    }
    passageEnds.add(flags.size());
    opinionLanguages.add(language);
  }

  private void addSentences(Opinion opinion, Tokens tokens, String opinionLanguage, int place) {
    for (Span sentence : Sentences.of(tokens)) {
      String language =
          new LanguageEvidence()
              .add(tokens, sentence.from(), sentence.to())
              .languageWithin(opinionLanguage);
      List<Span> clauses =
          Clauses.of(tokens, sentence, language.equals(LanguageEvidence.ENGLISH), intuition);
      for (int i = 0; i < clauses.size(); i++) {
        int bounds = (i == 0 ? STARTS_SENTENCE : 0) | (i == clauses.size() - 1 ? ENDS_SENTENCE : 0);
        addPassage(opinion, tokens, clauses.get(i), language, place | bounds);
      }
    }
  }

  private void addPassage(
      Opinion opinion, Tokens tokens, Span span, String language, int passageFlags) {
    boolean blank = span.from() == span.to();
    int start = blank ? 0 : tokens.start(span.from());
    int end = blank ? 0 : Ideographs.wordEnd(tokens.text, tokens.end(span.to() - 1));
    if (!wanted.test(new Passage(opinion, (passageFlags & IN_TITLE) != 0, start, end))) {
      return;
    }
    for (int token = span.from(); token < span.to(); token++) {
      words.add(tokens.word(token).id);
      charStarts.add(tokens.start(token));
      charEnds.add(tokens.end(token));
    }
    tokenEnds.add(words.size());
    textStarts.add(start);
    textEnds.add(end);
    flags.add(passageFlags);
    languages.add(language);
  }
}
