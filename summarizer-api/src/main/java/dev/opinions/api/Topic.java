package dev.opinions.api;

import java.util.List;

/**
 * One class of the topic facet.
 *
 * @param id stays the same when the topic is renamed, saved or applied to other opinions
 * @param named whether the caller chose the label. The topic's points then carry it too, and not a
 *     label of their own such as "Small rooms".
 * @param keywords the words and phrases that put a passage under this topic, commonest first
 * @param terms what sets the topic's passages apart, by class-based TF-IDF, strongest first
 * @param isNew whether the topic was found beside a saved set, among what fits none of that set
 */
public record Topic(
    String id,
    String label,
    boolean named,
    List<String> keywords,
    List<String> terms,
    boolean isNew) {

  public Topic {
    if (id.isBlank() || label.isBlank()) {
      throw new IllegalArgumentException(
          "A topic needs an id and a label, but got '%s' and '%s'".formatted(id, label));
    }
    keywords = List.copyOf(keywords);
    terms = List.copyOf(terms);
  }
}
