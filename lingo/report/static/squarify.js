/** Near-square boxes, one for each weight, that fill a box (Bruls, Huizing and van Wijk, 2000). */
export function squarify(weights, { x, y, width, height }) {
  const scale = (width * height) / weights.reduce((sum, weight) => sum + weight, 0);
  const areas = weights.map((weight) => weight * scale);
  const boxes = [];
  while (boxes.length < areas.length) {
    const upright = width >= height;
    const side = Math.min(width, height);
    const strip = nextStrip(areas, boxes.length, side);
    const depth = strip.reduce((sum, area) => sum + area) / side;
    let along = 0;
    for (const area of strip) {
      const length = area / depth;
      boxes.push(
        upright
          ? { x, y: y + along, width: depth, height: length }
          : { x: x + along, y, width: length, height: depth },
      );
      along += length;
    }
    if (upright) [x, width] = [x + depth, width - depth];
    else [y, height] = [y + depth, height - depth];
  }
  return boxes;
}

/** The areas from `start` on, for as long as each makes the strip's worst box squarer. */
function nextStrip(areas, start, side) {
  const worstRatio = (strip) => {
    const square = (strip.reduce((sum, area) => sum + area) / side) ** 2;
    return Math.max(...strip.map((area) => Math.max(area / square, square / area)));
  };
  let strip = [areas[start]];
  while (start + strip.length < areas.length) {
    const longer = [...strip, areas[start + strip.length]];
    if (worstRatio(longer) > worstRatio(strip)) break;
    strip = longer;
  }
  return strip;
}
