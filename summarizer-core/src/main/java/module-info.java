/** The algorithms, embedded models, readers and reports of the opinion summarizer. */
module dev.opinions.core {
  requires transitive dev.opinions.api;
  requires com.fasterxml.jackson.core;
  requires com.fasterxml.jackson.jr.ob;
  requires com.github.albfernandez.juniversalchardet;
  requires de.siegmar.fastcsv;
  requires jtokkit;
  requires org.apache.lucene.analysis.common;
  requires org.apache.lucene.core;

  exports dev.opinions;
  exports dev.opinions.corpus;
  exports dev.opinions.embedding;
  exports dev.opinions.evaluation;
  exports dev.opinions.facet;
  exports dev.opinions.report;
  exports dev.opinions.sampling;
  exports dev.opinions.topic;
}
