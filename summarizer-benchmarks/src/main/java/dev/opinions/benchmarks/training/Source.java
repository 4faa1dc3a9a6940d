package dev.opinions.benchmarks.training;

/** A set of labelled texts, with its place in the data folder and whether it states a licence. */
enum Source {
  INVENTED("", true),
  CEBAB("train/cebab.jsonl", true),
  DYNASENT("train/dynasent.jsonl", true),
  GOEMOTIONS("train/goemotions.jsonl", true),
  TWEETS("train/semeval17-tweets.jsonl", false),
  SST_SENTENCES("train/sst2-sentences.jsonl", false),
  SST_PHRASES("train/sst2-phrases.jsonl", false),
  YELP("train/yelp.jsonl", false),
  HOTELS("corpora/tripadvisor", false),
  PRODUCTS("corpora/amazon", false),
  APPS("corpora/banking-apps.jsonl", false);

  final String path;
  final boolean licensed;

  Source(String path, boolean licensed) {
    this.path = path;
    this.licensed = licensed;
  }

  /** Says whether neutral texts, or passages, are told from the others. */
  boolean hasNeutralTexts() {
    return this == INVENTED || this == DYNASENT || this == TWEETS || isRatedReviews();
  }

  /** Says whether the texts are real reviews that have a rating, but no label for each passage. */
  boolean isRatedReviews() {
    return this == HOTELS || this == PRODUCTS || this == APPS;
  }
}
