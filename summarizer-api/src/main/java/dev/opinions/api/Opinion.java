package dev.opinions.api;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One review or post.
 *
 * <pre>{@code
 * Opinion.builder("r17", "Great room, but rude staff.").rating(3).attribute("trip", "family").build()
 * }</pre>
 */
public final class Opinion {
  private final String id;
  private final String text;
  private final @Nullable String title;
  private final OptionalDouble rating;
  private final @Nullable Instant date;
  private final Map<String, String> attributes;

  private Opinion(Builder builder) {
    id = builder.id;
    text = builder.text;
    title = builder.title;
    rating = builder.rating;
    date = builder.date;
    attributes = Map.copyOf(builder.attributes);
  }

  /** Returns an opinion that has only an id and a text. */
  public static Opinion of(String id, String text) {
    return builder(id, text).build();
  }

  /** Starts an opinion. The id must not be blank, and must be unique within a corpus. */
  public static Builder builder(String id, String text) {
    return new Builder(id, text);
  }

  public String id() {
    return id;
  }

  public String text() {
    return text;
  }

  public Optional<String> title() {
    return Optional.ofNullable(title);
  }

  /** Returns the rating in stars out of five. */
  public OptionalDouble rating() {
    return rating;
  }

  public Optional<Instant> date() {
    return Optional.ofNullable(date);
  }

  /** Returns whatever else is known about the opinion, by name, in no particular order. */
  public Map<String, String> attributes() {
    return attributes;
  }

  public Optional<String> attribute(String name) {
    return Optional.ofNullable(attributes.get(name));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Opinion that
        && id.equals(that.id)
        && text.equals(that.text)
        && Objects.equals(title, that.title)
        && rating.equals(that.rating)
        && Objects.equals(date, that.date)
        && attributes.equals(that.attributes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(id, text, title, rating, date, attributes);
  }

  /** Gives the id alone, so that an opinion's words do not end up in a log by accident. */
  @Override
  public String toString() {
    return "Opinion[" + id + "]";
  }

  /** Collects the optional parts of an opinion. */
  public static final class Builder {
    private final String id;
    private final String text;
    private @Nullable String title;
    private OptionalDouble rating = OptionalDouble.empty();
    private @Nullable Instant date;
    private final Map<String, String> attributes = new HashMap<>();

    private Builder(String id, String text) {
      if (requireNonNull(id, "id").isBlank()) {
        throw new IllegalArgumentException(
            "An opinion's id is blank: give it one, or let Corpus.ofTexts number the opinions");
      }
      this.id = id;
      this.text = requireNonNull(text, "text");
    }

    /** Sets the title. A blank one counts as none. */
    public Builder title(String title) {
      this.title = title.isBlank() ? null : title;
      return this;
    }

    /** Sets the rating, from 0 to 5 stars. */
    public Builder rating(double stars) {
      if (!(stars >= 0 && stars <= 5)) {
        throw new IllegalArgumentException(
            "The rating of opinion %s is %s, but must be from 0 to 5: convert it to stars out of five"
                .formatted(id, stars));
      }
      rating = OptionalDouble.of(stars);
      return this;
    }

    public Builder date(Instant date) {
      this.date = requireNonNull(date, "date");
      return this;
    }

    public Builder attribute(String name, String value) {
      attributes.put(requireNonNull(name, "name"), requireNonNull(value, "value"));
      return this;
    }

    public Opinion build() {
      return new Opinion(this);
    }
  }
}
