// Written by `tickwork import`. Edit its source, and not this file.
// {"source":"art","ticksPerSecond":60}
import type { Look, MapData } from 'tickwork';

// prettier-ignore
const image1 = "data:image/png;name=sheet.png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAABACAYAAADS1n9/AAAABmJLR0QA/wD/AP+gvaeTAAAHgklEQVR4nO2cUWgURxjH/xvvJV7F4IOxhLYKgVRoQRQfbCyWmJZGkARbYgwRERrpQ6EIhTaahxRNS0vB+iCUpFhKWs1JDAlSQ2siKcaGYhOkoU2FQA6PNIkUScHLgVCmD3ezzs7N7s3s7O1uvP3BsruT/Wa+/f7fzs7u7MXAU8hSUyPhy7YMDRvBeBNuhEEJOoA67YtsVevQRTd+fsY/r1IvAhiUgP07D5HXnv/P3K/87B3L342ag6H23wt7VWLsTv/OQwSwDyCGhgtWaHcCS02NREZA3fZ526raLizc7kJVbRfIvWukUBIE6b+X5y9Lmd0f2ADSNbl3zTY7YZ6AtQ52UcFN+7qEyX8d+6WmRkITmd0WYZsAugQhYMv0oDF+fx0AYPnDrwEAC7e7zLXsLQAB+e8FS02NpPLyeXObLRcdb0kALwPoBi/ab5keNCrPbEDlmQ3A44S5FNt3L/z3Kv7LR96X9llYIZlpy8sW4+XvpBpnB2JuB2E67ZOZNpI4tgp2MAhuANXc2k2uXDotrC9o/3Xt+YEwi2gME+ML7ALI4hTAlulBg3ybO4HHCeUT0G0/cWxVXG+u+z788e9IdMwCENcRtP9exL8f1iQYv78OLdODwuPzEkA3gEELaAe9eslMG0H1WSQ6OnHlkqCdgP334vzZJHASHyqDQKPmoGHUHDQSHbPIBnBWeJzTCZB710hzazdJdMyiubVbaUAl0z4/imehg6DVO/PAXGd2HTL/vbSn4wkn8SF+DyCGPgev3pnHetgH0OkEUOAK1G2fPdmek5MEAE4c3WMJwPHRA8AoAGwHcDtU/nsd/0Lig08AatDTN0m25ALX0zdJ2CA6BdALAXv6ssKx7YMRUkZAkkmS3oFF4d+cbhtBJ6DT+be//SxQPuw6gZWgjfLbXtg3t3YTuvB2JJMkovZ6+iYJySSV/SCZpJKdTPtO/vP1uImdnb9uzt81bOBUg6hj73TyfgTA6/b98jsiwjXRHHnAjH/e6rqHGP91AV1Xf9bSsGhzARHy7Gs8UtTjnYh6gIDpemuf1hhBtwcQGg91rlicajpbYTmOfzT02r4UoYlQSFDZ42TJuwUMda6QxtMreWV0W0Z8HXvRyHmtjabpHDy/ONmoCOqV+OB7ACrecHcFAGBiagp7d+0y//6g5snrR5GIuvYUKrZRvtVgt92fpj9Qkel8vN20bJg+UM3rAah4ACziTUxNAbk3Ul0n37OtUNceObF7BxaRvlhLegcWlcSnvUVP3yRJX6wl9CVOsXuQQld45eXzEH2oETRmAtBumgpF4fcBYCF1Na9M156nfccFrN+9De07LhQ8lsUo32oY5VsN1p6WKVWkAPsVDnJXfqGPMsKSBGYCUKHYq5busyL2DixC9J5d157F/CCi+qx1XxI39qIeQrYMgu6eTQgIkoJ++RM0lqvig4Yxx0B9MbLf8SrStWdhRVP5msatPckkCd9LyJahwESSCJmZOlXsfFPCbiJHdmJD154lfbFWq5tUsRdNBMmWiaCTQW4nhVQhmSQhM22OYx3+8TwPr8TzMgn8QDR7J1vmVKe5+PQ1cSHxSSZJCiZBKUKFZad4Zcuc6vQ7Ad7sf9fSzrm5U5Z9kfjRXEBuYOq2LCzwYgPAj789tOx/9dJHeXYlnwCiD1Zky/zyUYaT1Z8YYBKBTQi7bUQJ8ITRkZuuyxy5P6PjljI0EegaXE/AlgOAIeo6VLhx+E8dc22uTw25fuw5N3eK8AEpNcoguFfYlTmVrzV0E/9poYwKyq5lt9dqMlDxi+2/7mOvH/ZlAJC69QhgApK69cgs48sp7LYTK+k0VtJpZee9sufxW3y3g0W/7GOpW4+wcWwZKQDPvfoM6D4ApHIHseW0jG6/UMCRinjcjf+e2bPw4ssmsQr8VVffUAcgK4LMT9n8tjdeefF1UhGPYyWdxr/7K7FxbNkMOr3y2HJaRre9FMgNsoNAkfgbx5bxy183PBsEirpc/qnBScQg7I0Du5rW9GBIJgHsxK+Ix7WeIkTQLnfip0GzbO8bhwDJK5j+9hDIzWbOdQIADn+6Xdr+m/rrWL97m1m2emcex0cPCO2V3wNUbdqsahKovZP4xYYK74rcVLa5VsAUP2fLJgOPcgIsPHyg7JAb+6pNm83FbftBig+uF/AdyQQyfxzK3tvd4KU9L3rVps3KiRe0+DrQH6Cy+9kfgyow12m5hdhhJkDQo3Un+z9S80r1Byl+dtT9ZK366ri+oQ7fow64C8ZeXvz6hjr03s22jbuLGB1xtg3tIJB99ncSjh/EqYrv9SCQ0tM3Saj4Kv/JxG/70E4GVcTj5iJLmLr9E0f3GLQXCLO9UgIE/VbPyT5M4q8l8v5JlBNhHSdE4rsntLcAWSLx9Yj9MPFloA7ofsZ8vXrIO2dKkFiYv3OLKD6WWwD/zOr3foT/WBKAf2zwez/Cf2KjIzeR6Jg1Z4wA+L4fERwx5KYa2deNfu9HBMeafwyM0CMW6JRlRODE/v5nqqS/iy91oltAiRMlQIkTJUCJEyVAiRMlQJFgv9F38+sev+yjBChxogQocf4HsNWIKPclGtwAAAAASUVORK5CYII=";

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
  ferry: {width: 32, height: 8, ticksPerFrame: 6, frames: [[]], image: {src: image1, boxes: [{x: 0, y: 48, width: 32, height: 8}], pixelated: true}},
} satisfies Record<string, Look>;

// prettier-ignore
export type Names = {
  layer: "ground" | "things";
  tileClass: "ground" | "plank" | "ramp";
  tileProperty: never;
  objects: {
    "beetle": Record<string, never>;
    "ferry": Record<string, never>;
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
    width: 2208,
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
        columns: 138,
        rows: 14,
        cellWidth: 16,
        cellHeight: 16,
        tiles: [
          {look: "ground:14", class: "plank"},
          {look: "ground:15"},
          {look: "ground:16", class: "ground"},
          {look: "ground:17", class: "ground"},
          {look: "ground:18", class: "ground"},
          {look: "ground:19", flipX: true, class: "ramp"},
          {look: "ground:19", class: "ramp"},
        ],
        cells: "0*461 1*3 0*109 1*3 0*38 2 0*74 2 0*17 1*2 0*36 3*8 0*73 3*2 0*55 4*7 5 0*36 2 0*36 4 5 0*13 1*3 0*28 1*3 0*8 4*7 5 0 2 0*33 3*6 6 0*31 4 5 0*55 4*7 5 3*4 0*2 1*3 0*16 1*3 0*6 2 4 5 4*5 6 0*14 2 0*10 2 0*4 4 5 0*18 2 0*15 3*4 0*3 2 0*3 2*2 0*4 2 0*3 4*7 5 4 5 4*2 0*7 1*3 0*17 3*4 4 5 4*6 6 0 2 0*6 2*2 7 3*3 0*10 3*2 1*3 4 5 2*2 0*3 2 0 2 0*3 3*9 0*2 2*3 0*3 2 0 2 0*3 4*4 0*3 3*14 4*7 5 4 5 4*2 0*19 3 2 0*3 2 0 2 4*3 5 4 5 4*7 3*10 4*3 5 0*10 5 4 0*3 4 5 3*11 4*5 5 4 5 4 0*2 3*12 4*4 0*3 5 4*3 5*3 4*3 5 4 5 4*8 5 4 5 4*2 0*10 3*9 4 3*7 4*3 5 4 5 4*8 5 4 5 4*3 5*3 4*3 5 0*10 5 4 0*3 4 5*3 4*3 5 4 5 4*8 5 4 5 4 0*2 5*3 4*3 5 4 5 4*7 0*3 5 4*3 5*3 4*3 5 4 5 4*8 5 4 5 4*2 0*10 4*8 5 4 5 4*3 5*3 4*3 5 4 5 4*8 5 4 5 4*3 5*3 4*3 5 0*10 5 4 3*3 4 5*3 4*3 5 4 5 4*8 5 4 5 4 0*2 5*3 4*3 5 4 5 4*7 0*3 5 4*3 5*3 4*3 5 4 5 4*8 5 4 5 4*2 0*10 4*8 5 4 5 4*3 5*3 4*3 5 4 5 4*8 5 4 5 4*3 5*3 4*3 5 0*10 5 4 5 4*3 5",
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
          {id: 22, name: "", class: "firefly", shape: "tile", x: 1784, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 23, name: "", class: "firefly", shape: "tile", x: 1800, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 24, name: "", class: "firefly", shape: "tile", x: 1992, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 25, name: "", class: "firefly", shape: "tile", x: 2024, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 26, name: "", class: "firefly", shape: "tile", x: 2056, y: 104, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 27, name: "", class: "firefly", shape: "tile", x: 328, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 28, name: "", class: "firefly", shape: "tile", x: 344, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 29, name: "", class: "firefly", shape: "tile", x: 424, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 30, name: "", class: "firefly", shape: "tile", x: 856, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 31, name: "", class: "firefly", shape: "tile", x: 1112, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 32, name: "", class: "firefly", shape: "tile", x: 1128, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 33, name: "", class: "firefly", shape: "tile", x: 1144, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 34, name: "", class: "firefly", shape: "tile", x: 1352, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 35, name: "", class: "firefly", shape: "tile", x: 1368, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 36, name: "", class: "firefly", shape: "tile", x: 1416, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 37, name: "", class: "firefly", shape: "tile", x: 1432, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 38, name: "", class: "firefly", shape: "tile", x: 1448, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 39, name: "", class: "firefly", shape: "tile", x: 1528, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 40, name: "", class: "firefly", shape: "tile", x: 1544, y: 120, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 41, name: "", class: "firefly", shape: "tile", x: 136, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 42, name: "", class: "firefly", shape: "tile", x: 152, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 43, name: "", class: "lamp", shape: "tile", x: 584, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 44, name: "", class: "firefly", shape: "tile", x: 1192, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 45, name: "", class: "firefly", shape: "tile", x: 1208, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 46, name: "", class: "firefly", shape: "tile", x: 1224, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 47, name: "", class: "lamp", shape: "tile", x: 1912, y: 136, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 48, name: "", class: "beetle", shape: "tile", x: 264, y: 152, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 49, name: "", class: "beetle", shape: "tile", x: 760, y: 152, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 50, name: "", class: "mushroom", shape: "tile", x: 856, y: 152, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:13"},
          {id: 51, name: "", class: "ferry", shape: "rectangle", x: 1792, y: 152, width: 96, height: 16, angle: 0, visible: true, properties: {}},
          {id: 52, name: "", class: "ferry", shape: "rectangle", x: 2016, y: 152, width: 160, height: 16, angle: 0, visible: true, properties: {}},
          {id: 53, name: "", class: "start", shape: "tile", x: 56, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:0"},
          {id: 54, name: "", class: "lamp", shape: "tile", x: 104, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 55, name: "", class: "thorns", shape: "tile", x: 424, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:12"},
          {id: 56, name: "", class: "beetle", shape: "tile", x: 504, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 57, name: "", class: "lamp", shape: "tile", x: 1288, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 58, name: "", class: "thorns", shape: "tile", x: 1352, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:12"},
          {id: 59, name: "", class: "thorns", shape: "tile", x: 1368, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:12"},
          {id: 60, name: "", class: "beetle", shape: "tile", x: 1432, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 61, name: "", class: "beetle", shape: "tile", x: 1480, y: 168, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:8"},
          {id: 62, name: "", class: "firefly", shape: "tile", x: 2136, y: 184, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
          {id: 63, name: "", class: "lamp", shape: "tile", x: 2152, y: 184, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:29"},
          {id: 64, name: "", class: "firefly", shape: "tile", x: 2168, y: 184, width: 16, height: 16, angle: 0, visible: true, properties: {}, look: "ground:10"},
        ],
        topDown: true,
      },
    ],
  },
};
