package dev.opinions.corpus;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Decides which column has which role: the one that the caller named, else the usual one. */
record ColumnNames(Map<Role, List<String>> given) {
  static final ColumnNames USUAL = new ColumnNames(Map.of());

  ColumnNames with(Role role, List<String> columns) {
    if (columns.isEmpty() || columns.stream().anyMatch(String::isBlank)) {
      throw new IllegalArgumentException(
          "The %s option needs a column's name, but got %s".formatted(role.option(), columns));
    }
    Map<Role, List<String>> more = new EnumMap<>(Role.class);
    more.putAll(given);
    more.put(role, columns.stream().map(String::strip).distinct().toList());
    return new ColumnNames(more);
  }

  List<String> given(Role role) {
    return given.getOrDefault(role, List.of());
  }

  /** Like {@link Role#rank}, but where the caller named columns, those have 0 and no other fits. */
  int rank(Role role, String column) {
    if (given(role).isEmpty()) {
      return role.rank(column);
    }
    return given(role).stream().anyMatch(column::equalsIgnoreCase) ? 0 : Role.NONE;
  }

  /** Returns whether a cell reads like the name of a column with a role. */
  boolean knows(String cell) {
    return Stream.of(Role.values()).anyMatch(role -> rank(role, cell) != Role.NONE);
  }

  /** Returns the columns of a role: at least one for the text, and at most one for the others. */
  List<Integer> find(Role role, Table table) {
    if (!given(role).isEmpty()) {
      return given(role).stream().map(name -> named(role, name, table)).toList();
    }
    List<Integer> best = likeliest(role, table);
    if (role == Role.TEXT && best.isEmpty()) {
      throw table.source.error(
          "no text column among %s: name it, or several, with the text option%s",
          Source.list(table.columns),
          table.source.isJson() ? "" : " (by number if there is no header row)");
    }
    if (role == Role.TEXT && best.size() > 1) {
      throw table.source.error(
          "the text could be in any of %s: name it, or several, with the text option",
          Source.list(best.stream().map(table.columns::get).toList()));
    }
    return best.stream().limit(1).toList();
  }

  private List<Integer> likeliest(Role role, Table table) {
    List<Integer> best = new ArrayList<>();
    int bestRank = Role.NONE;
    for (int column = 0; column < table.columns.size(); column++) {
      String name = table.columns.get(column);
      int rank = role.rank(name);
      // A column called "comments" or "reviews" may hold their number.
      if (rank == Role.NONE
          || given.keySet().stream().anyMatch(other -> rank(other, name) == 0)
          || (role == Role.TEXT && rank > 1 && table.holdsOnlyNumbers(column))) {
        continue;
      }
      if (rank < bestRank) {
        best.clear();
        bestRank = rank;
      }
      if (rank == bestRank) {
        best.add(column);
      }
    }
    return best;
  }

  private static int named(Role role, String name, Table table) {
    String spelled =
        table.columns.contains(name)
            ? name
            : table.columns.stream().filter(name::equalsIgnoreCase).findFirst().orElse(null);
    if (spelled == null) {
      throw table.source.error(
          "there is no column '%s': give the %s option one of %s",
          name, role.option(), Source.list(table.columns));
    }
    return table.columns.indexOf(spelled);
  }
}
