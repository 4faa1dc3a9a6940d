/** As a module, the examples can reach only what the library exports. */
module dev.opinions.examples {
  requires dev.opinions.core;
}
