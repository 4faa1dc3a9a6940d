/** Adapts LangChain4j's models. The way in is {@link dev.opinions.langchain4j.LangChain4j}. */
@NullMarked
package dev.opinions.langchain4j;

import org.jspecify.annotations.NullMarked;
