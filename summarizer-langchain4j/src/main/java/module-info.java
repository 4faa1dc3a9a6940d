/** Any LangChain4j chat or embedding model, and OpenAI-compatible servers. */
@SuppressWarnings("requires-transitive-automatic") // LangChain4j has no module descriptors.
module dev.opinions.langchain4j {
  requires transitive dev.opinions.api;
  requires transitive langchain4j.core;
  requires com.fasterxml.jackson.core;
  requires langchain4j.open.ai;

  exports dev.opinions.langchain4j;
}
