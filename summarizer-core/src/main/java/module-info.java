/** The algorithms, embedded models, readers and reports of the opinion summarizer. */
module dev.opinions.core {
  requires transitive dev.opinions.api;
  requires com.fasterxml.jackson.core;
  requires org.apache.lucene.analysis.common;
  requires org.apache.lucene.core;
}
