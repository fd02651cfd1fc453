// An ES module cannot read another on demand without awaiting it. This one can, in a way that bundlers and
// deployment tools follow.

/** Gives a part's functions, which throw errors of the entry's class. scripts/build-lazy.mjs writes the parts. */
type Part = (errorClass: unknown) => object;

export = {
  dropIn: () => require("./drop-in.cjs") as Part,
  toolkit: () => require("./toolkit.cjs") as Part,
};
