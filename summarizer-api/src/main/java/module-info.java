/** The interfaces and values of the opinion summarizer. */
module dev.opinions.api {
  requires transitive org.jspecify;

  exports dev.opinions.api;
}
