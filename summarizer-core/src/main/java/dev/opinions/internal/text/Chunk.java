package dev.opinions.internal.text;

import dev.opinions.api.Opinion;
import java.util.ArrayList;
import java.util.List;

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

  Chunk(List<Opinion> opinions, Intuition intuition) {
    this.intuition = intuition;
    vocabulary = new Vocabulary(intuition);
    opinions.forEach(this::add);
  }

  private void add(Opinion opinion) {
    Tokens title = new Tokens(opinion.title().orElse(""), vocabulary);
    Tokens text = new Tokens(opinion.text(), vocabulary);
    String language =
        new LanguageEvidence().add(title, 0, title.size()).add(text, 0, text.size()).language();
    int first = flags.size();
    addSentences(title, language, IN_TITLE);
    addSentences(text, language, 0);
    if (flags.size() == first) {
      addPassage(text, new Span(0, text.size()), language, STARTS_SENTENCE | ENDS_SENTENCE);
    }
    passageEnds.add(flags.size());
    opinionLanguages.add(language);
  }

  private void addSentences(Tokens tokens, String opinionLanguage, int place) {
    for (Span sentence : Sentences.of(tokens)) {
      String language =
          new LanguageEvidence()
              .add(tokens, sentence.from(), sentence.to())
              .languageWithin(opinionLanguage);
      List<Span> clauses =
          Clauses.of(tokens, sentence, language.equals(LanguageEvidence.ENGLISH), intuition);
      for (int i = 0; i < clauses.size(); i++) {
        int bounds = (i == 0 ? STARTS_SENTENCE : 0) | (i == clauses.size() - 1 ? ENDS_SENTENCE : 0);
        addPassage(tokens, clauses.get(i), language, place | bounds);
      }
    }
  }

  private void addPassage(Tokens tokens, Span span, String language, int passageFlags) {
    for (int token = span.from(); token < span.to(); token++) {
      words.add(tokens.word(token).id);
      charStarts.add(tokens.start(token));
      charEnds.add(tokens.end(token));
    }
    boolean blank = span.from() == span.to();
    tokenEnds.add(words.size());
    textStarts.add(blank ? 0 : tokens.start(span.from()));
    textEnds.add(blank ? 0 : Ideographs.wordEnd(tokens.text, tokens.end(span.to() - 1)));
    flags.add(passageFlags);
    languages.add(language);
  }
}
