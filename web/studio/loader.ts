// Starts the studio, whose script is carried packed, at less than half its size.

import { unpack } from "../src/packed";

void unpack("studio-script").then((bytes) => {
  const script = document.createElement("script");
  script.text = new TextDecoder().decode(bytes);
  document.body.append(script);
});
