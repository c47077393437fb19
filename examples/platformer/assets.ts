// Written by `tickwork import`. Edit its source, and not this file.
// {"source":"art","ticksPerSecond":60}
import type { Look, MapData } from 'tickwork';

// prettier-ignore
const image1 = "data:image/png;name=sheet.png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAABACAYAAADS1n9/AAAABmJLR0QA/wD/AP+gvaeTAAAHDUlEQVR4nO2cUWgURxjH/xvzElMx+GAsoa2CkAotiOKDjcUS09IIkmBLjCEiQpU+FIpQaFPzcEXT0lIoPgjlUiwlreYkhgRBaRtLikoomiANbRACOTxCEh8kBS8HQpk+3M06uzc7N7Oz2d105wfL7s7tN/PN9307++3O7ln4H7LY3kbcZVtGRq1otIk3XKNEbUCd9nmyqnXoomu/MO1fVmkQBozKgYO7DpM3XvzX3q//8j3H71bjoVjrH4S8KtXszuCuwwTwNiBGRitW6NWBxfY2IuNA3fbdsg1NKczfSaGhKQXy4BqpFARR6h9k/2Wp8vqBNSBdkwfXPKMTdgecdbCLCn7a1yVO+uvIL7a3ERrI7DYPzwDQJQoHdk4NW+MP1wEAlj7+DgAwfydlr2UvAYhI/yBYbG8j9ZfP29tsOe94RwAEaUA/BNF+59SwVX92A+rPbgCeZuxltXUPQv+g7L909ENpnbkVkunusmixXv1RqnE2EfObhOm0T6a7Seb4CthkEK4EqqOrj1y5dIZbX9T668q7E2EWXg5T7S7wMiCLyICdU8MW+aHUgacZ5Q7otp85vsKvtzR8H/nsT2R6ZgDw64ha/yDsPwhnEIw/XIfOqWHu8WUBoGvAqB3oBT17yXQ3wfZzyPT04solTjsR6x9E/9kgEDkfKkmg1XjIshoPWZmeGRQNOMM9TtQB8uAa6ejqI5meGXR09SklVDLtu7N4FpoErdydA2Z7i+uY6R+kPM0nRM4H/zkAH3ofvHJ3DuvhbUBRB1DhDNRtn+1s+vQEAYBTx/Y6DHBi7CAwBgA7ANyJlf5B27+S8+EOACqQHpggW0qGSw9MENaIIgMG4cD0QNFxbPtgHCnjQFLIkv6hBe5vostG1AEo6v/Jd58HakZ9B7AStFH3dhDyHV19hC5uOVLIEl576YEJQgpZZT1IIaskJ9O+SH93PX5s56Wvn/77hjWcqhF15EWdD8MAQbcflt4Gg2/MHHnEjH/V5XuEGP9jHqmrv2v5cNXmAgzy7G87uqrHizAjQMSk3tmvlSPojgBc4ZHeZYdS7efqHMe5bw2Dlk8iNBAqOVT2OFnKLgEjvcuk7cxyWRndlnG+jjwvc15r2TSdg3cvIhkVhwblfLhHAOq80b46AMDtyUns273b/v1R47PHjzwn6spTqLOtmq0Wu+2/m+FAnUzn472mZeP0gmrZCECdB8DhvNuTk0DpiVTq9AeeFerKo+Ts/qEF5C82kf6hBSXn09EiPTBB8hebCH2Is9ojSKUzvP7yefBe1IgaOwDoME0dRXHvA8B87mpZma68m5M7L2D9nm04ufNCxWNZrJqtllWz1WLlaZlSRQqwb+GgdOZXeikjLkFgBwB1FHvW0n3Wif1DC+A9Z9eVZ7FfiNh+zrkviR953gghWwbOcM8GBDhBQd/8iRrHWfFR602hob6+cUB4FunKs7BOU3mbxq88KWSJe5SQLUOFiSQeMjN1qnjppoTXRI7sxIauPEv+YpPWMKkiz5sIki3jQSeD/E4KqUIKWUKmu4W5jvv2vIygnBdkEIQBb/ZOtkxUp72E9DZxJeeTQpZUDIIkQh3LTvHKlonqDDsA3h5839HON7OfOvZ5zjdzAaXE1G9ZXHA7GwB+vvfYsf/tK5+UySU+AHgvrMiWhaWjDKe3f26BCQQ2ILy2YQLgGWM3fvNdJuThtI5aytBAoGu4RgK2HAAs3tChwq9H/tYR1+b65EhsHquuRarAuVZ4lYnKDWuTKupQdi27bYJBjO5tbxjyVQCQu/UEYIIgd+uJXeYup7DbIpbzeSzn88rKByUfFdT4fpPFsOSrc7eeYOPNJeQAvPD6c6D7AJArHcSW0zK6/VIFRepqa/3oH5h82LjPupbWZgBFJ8h8yha2vPXay2+SutpaLOfz+OdAPTbeXLKNTs88tpyW0e2oHRSnJJA35LrvGkROjELeOri7PVb3s6rEKQDADLm3fxm2y/a9dRiQPIPpt4dAaTZzthcAcOSLHdLy37dcx/o92+yylbtzODF2kCuv/BygYdNmVZFYyYcJdbwvSlPZ9loB2/klWTYY3CgHwPzjR8oK+ZFv2LTZXoJsP0zYUSB0JAPI/jiUvbb7IUh5t9MbNm1eU47XhX6Ayu4XPwZVYLbXcQnxwg6AqLN1kfxfubnIk01Ziln3s7Xqo+OW1mb8hGbgPhh5eee3tDaj/36xbdxfwNgNsWxsk0D23l/k/LglgZT0wAShzlf5J5Ow5WM7GVRXW2sva5FTx/ZadBSIs7xSAET9VG+tPhWMM2V/EiUiznmCwR+xvQQYwqE6rkmUIRzMCJBwTAAkHBMACccEQMIxAZBwTAAkHBMACccEQMIxAZBwTAAkHBMACccEQMIxAbBKsO/o+/m6Jyx5EwAJxwRAwvkP0Mmf99AzIh4AAAAASUVORK5CYII=";

// prettier-ignore
export const art = {
  stand: {width: 16, height: 16, ticksPerFrame: 30, frames: [[], []], image: {src: image1, boxes: [{x: 0, y: 0, width: 16, height: 16}, {x: 16, y: 0, width: 16, height: 16}], pixelated: true}},
  run: {width: 16, height: 16, durations: [4.98, 4.98, 4.98, 4.98], frames: [[], [], [], []], image: {src: image1, boxes: [{x: 32, y: 0, width: 16, height: 16}, {x: 48, y: 0, width: 16, height: 16}, {x: 64, y: 0, width: 16, height: 16}, {x: 80, y: 0, width: 16, height: 16}], pixelated: true}},
  leap: {width: 16, height: 16, ticksPerFrame: 6, frames: [[]], image: {src: image1, boxes: [{x: 96, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:0": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 0, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:1": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 16, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:2": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 32, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:3": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 48, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:4": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 64, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:5": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 80, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:6": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 96, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:7": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 112, y: 0, width: 16, height: 16}], pixelated: true}},
  "ground:8": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 0, y: 16, width: 16, height: 16}], pixelated: true}},
  "ground:9": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 16, y: 16, width: 16, height: 16}], pixelated: true}},
  "ground:10": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 32, y: 16, width: 16, height: 16}], pixelated: true}},
  "ground:11": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 48, y: 16, width: 16, height: 16}], pixelated: true}},
  "ground:12": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 64, y: 16, width: 16, height: 16}], pixelated: true}},
  "ground:13": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 80, y: 16, width: 16, height: 16}], pixelated: true}},
  "ground:14": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 96, y: 16, width: 16, height: 16}], pixelated: true}},
  "ground:15": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 112, y: 16, width: 16, height: 16}], pixelated: true}},
  "ground:16": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 0, y: 32, width: 16, height: 16}], pixelated: true}},
  "ground:17": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 16, y: 32, width: 16, height: 16}], pixelated: true}},
  "ground:18": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 32, y: 32, width: 16, height: 16}], pixelated: true}},
  "ground:19": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 48, y: 32, width: 16, height: 16}], pixelated: true}},
  "ground:20": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 64, y: 32, width: 16, height: 16}], pixelated: true}},
  "ground:21": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 80, y: 32, width: 16, height: 16}], pixelated: true}},
  "ground:22": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 96, y: 32, width: 16, height: 16}], pixelated: true}},
  "ground:23": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 112, y: 32, width: 16, height: 16}], pixelated: true}},
  "ground:24": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 0, y: 48, width: 16, height: 16}], pixelated: true}},
  "ground:25": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 16, y: 48, width: 16, height: 16}], pixelated: true}},
  "ground:26": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 32, y: 48, width: 16, height: 16}], pixelated: true}},
  "ground:27": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 48, y: 48, width: 16, height: 16}], pixelated: true}},
  "ground:28": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 64, y: 48, width: 16, height: 16}], pixelated: true}},
  "ground:29": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 80, y: 48, width: 16, height: 16}], pixelated: true}},
  "ground:30": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 96, y: 48, width: 16, height: 16}], pixelated: true}},
  "ground:31": {width: 16, height: 16, frames: [[]], image: {src: image1, boxes: [{x: 112, y: 48, width: 16, height: 16}], pixelated: true}},
  lamp: {width: 16, height: 32, ticksPerFrame: 6, frames: [[]], image: {src: image1, boxes: [{x: 80, y: 32, width: 16, height: 32}], pixelated: true}},
  litLamp: {width: 16, height: 32, ticksPerFrame: 12, frames: [[], []], image: {src: image1, boxes: [{x: 96, y: 32, width: 16, height: 32}, {x: 112, y: 32, width: 16, height: 32}], pixelated: true}},
  heart: {width: 16, height: 16, ticksPerFrame: 6, frames: [[]], image: {src: image1, boxes: [{x: 112, y: 0, width: 16, height: 16}], pixelated: true}},
  beetle: {width: 16, height: 16, durations: [10.02, 10.02], frames: [[], []], image: {src: image1, boxes: [{x: 0, y: 16, width: 16, height: 16}, {x: 16, y: 16, width: 16, height: 16}], pixelated: true}},
  firefly: {width: 16, height: 16, ticksPerFrame: 6, frames: [[], []], image: {src: image1, boxes: [{x: 32, y: 16, width: 16, height: 16}, {x: 48, y: 16, width: 16, height: 16}], pixelated: true}},
  thorns: {width: 16, height: 16, ticksPerFrame: 6, frames: [[]], image: {src: image1, boxes: [{x: 64, y: 16, width: 16, height: 16}], pixelated: true}},
  mushroom: {width: 16, height: 16, ticksPerFrame: 6, frames: [[]], image: {src: image1, boxes: [{x: 80, y: 16, width: 16, height: 16}], pixelated: true}},
} satisfies Record<string, Look>;

// prettier-ignore
export type Names = {
  layer: "ground" | "things";
  tileClass: "ground" | "plank";
  tileProperty: never;
  objects: {
    "beetle": Record<string, never>;
    "firefly": Record<string, never>;
    "lamp": Record<string, never>;
    "mushroom": Record<string, never>;
    "start": Record<string, never>;
    "thorns": Record<string, never>;
  };
};

// prettier-ignore
export const maps: Record<"hillside", MapData<Names>> = {
  hillside: {
    name: "hillside",
    class: "",
    properties: {},
    width: 1664,
    height: 224,
    cellWidth: 16,
    cellHeight: 16,
    corner: {
      x: 0,
      y: 0,
    },
    parallaxOrigin: {
      x: 0,
      y: 0,
    },
    background: "#54337a",
    layers: [
      {
        type: "tiles",
        name: "ground",
        groups: [],
        class: "",
        properties: {},
        visible: true,
        opacity: 1,
        x: 0,
        y: 0,
        columns: 104,
        rows: 14,
        cellWidth: 16,
        cellHeight: 16,
        tiles: [
          {look: "ground:14", class: "plank"},
          {look: "ground:15"},
          {look: "ground:16", class: "ground"},
          {look: "ground:17", class: "ground"},
          {look: "ground:18", class: "ground"},
        ],
        cells: "0*359 1*3 0*75 1*3 0*36 2 0 2 0*58 1*2 0*36 3*8 0*96 4*4 5 4 5 4 0*54 1*3 0*28 1*3 0*8 5 4*3 5 4 5 4 0*35 3*6 0*35 2 0 2 0*17 4*3 5 4 5 4*2 3*4 0*2 1*3 0*16 1*3 0*4 2 0*2 4*6 0*12 2 0 2 0*19 3*4 0*8 2 0 2 0*3 2 0 2 4*3 5 4 5 4*6 0*7 1*3 0*17 3*4 5*3 4*3 2 0 2 0*8 3*9 0*3 2 0 2 0*8 5 4 5 4 0*3 3*14 4*2 5 4 5 4*3 5*3 4 0*15 2 0*3 3 2*2 0*5 5 4*8 5 3*11 5 4 5 4*6 0*2 3*12 5 4 5 4 0*3 4*4 5 4 5 4*3 5*3 4*3 5 4 5 4*7 0*10 3*9 4 3*7 4*3 5*3 4*3 5 4 5 4*8 5 4 5 4*3 5*3 4 0*2 5 4 5 4*8 5 4 5 4*2 0*3 5 4*3 5 4 5 4*8 5 4 5 4*3 5*3 4*2 0*10 4*2 5 4 5 4*3 5*3 4*3 5 4 5 4*8 5 4 5 4*3 5*3 4*3 5 4 5 4*7 0*2 4 5 4*3 5*3 4*3 5 4 5 4*2 0*3 4*3 5 4 5 4*3 5*3 4*3 5 4 5 4*8 0*10 4*2 5 4 5 4*8 5 4 5 4*3 5*3 4*3 5 4",
      },
      {
        type: "objects",
        name: "things",
        groups: [],
        class: "",
        properties: {},
        visible: true,
        opacity: 1,
        objects: [
          {id: 1, name: "", class: "firefly", shape: "tile", x: 760, y: 40, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 2, name: "", class: "firefly", shape: "tile", x: 776, y: 40, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 3, name: "", class: "firefly", shape: "tile", x: 792, y: 40, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 4, name: "", class: "firefly", shape: "tile", x: 984, y: 40, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 5, name: "", class: "firefly", shape: "tile", x: 1000, y: 40, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 6, name: "", class: "firefly", shape: "tile", x: 344, y: 56, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 7, name: "", class: "firefly", shape: "tile", x: 360, y: 56, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 8, name: "", class: "firefly", shape: "tile", x: 376, y: 56, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 9, name: "", class: "firefly", shape: "tile", x: 856, y: 56, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 10, name: "", class: "lamp", shape: "tile", x: 920, y: 72, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 11, name: "", class: "firefly", shape: "tile", x: 856, y: 88, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 12, name: "", class: "firefly", shape: "tile", x: 216, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 13, name: "", class: "firefly", shape: "tile", x: 232, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 14, name: "", class: "firefly", shape: "tile", x: 248, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 15, name: "", class: "firefly", shape: "tile", x: 616, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 16, name: "", class: "firefly", shape: "tile", x: 632, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 17, name: "", class: "firefly", shape: "tile", x: 648, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 18, name: "", class: "firefly", shape: "tile", x: 712, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 19, name: "", class: "firefly", shape: "tile", x: 728, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 20, name: "", class: "firefly", shape: "tile", x: 744, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 21, name: "", class: "lamp", shape: "tile", x: 1624, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 22, name: "", class: "firefly", shape: "tile", x: 328, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 23, name: "", class: "firefly", shape: "tile", x: 344, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 24, name: "", class: "firefly", shape: "tile", x: 424, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 25, name: "", class: "firefly", shape: "tile", x: 856, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 26, name: "", class: "firefly", shape: "tile", x: 1112, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 27, name: "", class: "firefly", shape: "tile", x: 1128, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 28, name: "", class: "firefly", shape: "tile", x: 1144, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 29, name: "", class: "firefly", shape: "tile", x: 1352, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 30, name: "", class: "firefly", shape: "tile", x: 1368, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 31, name: "", class: "firefly", shape: "tile", x: 1416, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 32, name: "", class: "firefly", shape: "tile", x: 1432, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 33, name: "", class: "firefly", shape: "tile", x: 1448, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 34, name: "", class: "firefly", shape: "tile", x: 1528, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 35, name: "", class: "firefly", shape: "tile", x: 1544, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 36, name: "", class: "firefly", shape: "tile", x: 136, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 37, name: "", class: "firefly", shape: "tile", x: 152, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 38, name: "", class: "lamp", shape: "tile", x: 584, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 39, name: "", class: "firefly", shape: "tile", x: 1192, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 40, name: "", class: "firefly", shape: "tile", x: 1208, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 41, name: "", class: "firefly", shape: "tile", x: 1224, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 42, name: "", class: "beetle", shape: "tile", x: 264, y: 152, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 43, name: "", class: "beetle", shape: "tile", x: 760, y: 152, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 44, name: "", class: "mushroom", shape: "tile", x: 856, y: 152, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:13"},
          {id: 45, name: "", class: "start", shape: "tile", x: 56, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:0"},
          {id: 46, name: "", class: "lamp", shape: "tile", x: 104, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 47, name: "", class: "thorns", shape: "tile", x: 424, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:12"},
          {id: 48, name: "", class: "beetle", shape: "tile", x: 504, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 49, name: "", class: "lamp", shape: "tile", x: 1288, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 50, name: "", class: "thorns", shape: "tile", x: 1352, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:12"},
          {id: 51, name: "", class: "thorns", shape: "tile", x: 1368, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:12"},
          {id: 52, name: "", class: "beetle", shape: "tile", x: 1432, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 53, name: "", class: "beetle", shape: "tile", x: 1480, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
        ],
        topDown: true,
      },
    ],
  },
};
