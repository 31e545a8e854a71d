# SPDX-License-Identifier: (GPL-2.0-only OR BSD-2-Clause)
%YAML 1.2
---
$id: http://devicetree.org/schemas/gpio-gameboard.yaml#
$schema: http://devicetree.org/meta-schemas/core.yaml#

title: Game board on GPIO lines

maintainers:
  - The gameboard project <gameboard@gameboard.invalid>

description:
  A panel of buttons, LEDs, seven-segment digits, a speaker, a coin acceptor,
  relays and a light strip. Each part is a child node, and may be absent or
  disabled. An output is wired either to GPIO lines or to a chain of 74HC595
  shift registers.

$defs:
  outputs:
    properties:
      gpios:
        minItems: 1
        maxItems: 64

      chain-outputs:
        $ref: /schemas/types.yaml#/definitions/uint32-array
        description:
          Output 0 is Q0 of the register nearest the host, and 8 is Q0 of the
          next. Each has one owner.
        minItems: 1
        maxItems: 64
        items:
          maximum: 255

  digit-chip:
    properties:
      digit-map:
        $ref: /schemas/types.yaml#/definitions/uint32-array
        description:
          For each digit from left to right, which of the chip's digits it is,
          from 0. No two are the same. A TM1637 has six, and the others eight.
        minItems: 1
        maxItems: 8
        items:
          maximum: 7

    required:
      - digit-map

properties:
  compatible:
    const: gpio-gameboard

  buttons:
    type: object
    additionalProperties: false
    description: Buttons and switches, which together are one input device.

    properties:
      '#address-cells':
        const: 1

      '#size-cells':
        const: 0

    patternProperties:
      '^button@[0-9a-f]+$':
        type: object
        additionalProperties: false

        properties:
          reg:
            description: The button's number.
            items:
              - maximum: 63

          label: true

          gpios:
            description: Active while the button is pressed, or the switch on.
            maxItems: 1

          linux,code:
            $ref: /schemas/types.yaml#/definitions/uint32
            description: A key code that no other button has.
            minimum: 1
            maximum: 0x2ff

          press-debounce-us:
            description:
              How long the line must stay active to count as pressed. On a
              controller that sleeps the default is 1000. Without this property
              the time rises by itself, up to 5000, if the line is noisy.
            default: 200
            maximum: 1000000

          release-debounce-us:
            description:
              How long it must stay inactive to count as released. Without this
              property the time rises by itself, up to 50000, as the contact wears.
            default: 10000
            maximum: 1000000

          poll-interval-ms:
            description:
              How often a resting line is read, if it cannot interrupt. For a
              coin acceptor the default is 2.
            default: 10
            minimum: 1
            maximum: 1000

          coin-acceptor:
            type: boolean
            description:
              The line is a coin acceptor's output, of which a board has at most
              one. Each pulse of 15 to 150 ms is counted, and reported as a press
              and a release when it ends. The debounce times do not apply.

        required:
          - reg
          - gpios
          - linux,code

    required:
      - '#address-cells'
      - '#size-cells'

  leds:
    type: object
    additionalProperties: false

    patternProperties:
      '^[a-z]+-[0-9]+$':
        type: object
        description: One LED, or several that light together.
        unevaluatedProperties: false
        allOf:
          - $ref: /schemas/leds/common.yaml#
          - $ref: '#/$defs/outputs'

        properties:
          active-low:
            type: boolean
            description: Inverts the outputs.

        required:
          - function

        oneOf:
          - required: [gpios]
          - required: [chain-outputs]

  digits:
    type: object
    $ref: '#/$defs/outputs'
    unevaluatedProperties: false
    description:
      One to eight digits. Static ones list an output for every segment, from
      the left-hand digit on, in the order a to g and then the point.
      Multiplexed ones share their segment lines, and none of their lines may be
      on a controller that sleeps. Those on a controller chip have one enabled
      child node, which is named after the chip.

    properties:
      brightness-percent:
        description: The first value of the brightness file.
        default: 100
        maximum: 100

      segment-gpios:
        minItems: 7
        maxItems: 8

      digit-gpios:
        description: From left to right, each active while its digit is lit.
        minItems: 1
        maxItems: 8

      no-points:
        type: boolean
        description: Each digit has seven outputs instead of eight.

      common-anode:
        type: boolean
        description: Inverts the segments' outputs, but not digit-gpios.

      tm1637:
        type: object
        $ref: '#/$defs/digit-chip'
        unevaluatedProperties: false

        properties:
          clock-gpios:
            description: CLK, as an open drain.
            maxItems: 1

          data-gpios:
            description: DIO, as an open drain.
            maxItems: 1

        required:
          - clock-gpios
          - data-gpios

      max7219:
        type: object
        $ref: '#/$defs/digit-chip'
        unevaluatedProperties: false

        properties:
          clock-gpios:
            maxItems: 1

          data-gpios:
            maxItems: 1

          latch-gpios:
            description: LOAD, which modules label CS. It latches as it rises.
            maxItems: 1

        required:
          - clock-gpios
          - data-gpios
          - latch-gpios

      ht16k33:
        type: object
        $ref: '#/$defs/digit-chip'
        unevaluatedProperties: false

        properties:
          i2c-bus:
            $ref: /schemas/types.yaml#/definitions/phandle
            description: The board does not wait for this bus, and works without it.

          i2c-address:
            $ref: /schemas/types.yaml#/definitions/uint32
            minimum: 0x70
            maximum: 0x77

        required:
          - i2c-bus
          - i2c-address

    dependencies:
      segment-gpios: [digit-gpios]
      digit-gpios: [segment-gpios]

    oneOf:
      - required: [gpios]
      - required: [chain-outputs]
      - required: [segment-gpios]
      - anyOf:
          - required: [tm1637]
          - required: [max7219]
          - required: [ht16k33]

  chain:
    type: object
    additionalProperties: false

    properties:
      data-gpios:
        maxItems: 1

      clock-gpios:
        maxItems: 1

      latch-gpios:
        maxItems: 1

      enable-gpios:
        description: The registers' /OE.
        maxItems: 1

      registers-number:
        $ref: /schemas/types.yaml#/definitions/uint32
        minimum: 1
        maximum: 32

    required:
      - data-gpios
      - clock-gpios
      - latch-gpios
      - registers-number

  speaker:
    type: object
    $ref: '#/$defs/outputs'
    unevaluatedProperties: false
    description:
      A passive piezo, on a PWM channel or on lines that do not sleep; or a
      buzzer, on any output.

    properties:
      pwms:
        maxItems: 1

      self-oscillating:
        type: boolean
        description: A buzzer, which makes its own tone from a steady level.

      active-low:
        type: boolean
        description: Inverts the outputs.

    dependencies:
      chain-outputs: [self-oscillating]

    oneOf:
      - required: [gpios]
      - required: [chain-outputs]
      - required: [pwms]

  relays:
    type: object
    additionalProperties: false
    description: Relays, meters and other coils, which are only ever pulsed.

    properties:
      '#address-cells':
        const: 1

      '#size-cells':
        const: 0

    patternProperties:
      '^relay@[0-7]$':
        type: object
        $ref: '#/$defs/outputs'
        unevaluatedProperties: false

        properties:
          reg:
            description: The relay's number.
            items:
              - maximum: 7

          active-low:
            type: boolean
            description: Inverts the outputs.

          max-pulse-ms:
            description: The longest pulse that the load can bear.
            default: 10000
            minimum: 1
            maximum: 60000

        required:
          - reg

        oneOf:
          - required: [gpios]
          - required: [chain-outputs]

    required:
      - '#address-cells'
      - '#size-cells'

  strip:
    type: object
    additionalProperties: false
    description:
      WS2812 LEDs on the data output of an SPI bus that has no other device.
      User space drives them through spidev.

    properties:
      spi-device:
        $ref: /schemas/types.yaml#/definitions/uint32-array
        items:
          - description: The bus, as the N of its alias spiN
          - description: The chip select of its spidev node

      led-count:
        $ref: /schemas/types.yaml#/definitions/uint32
        minimum: 1
        maximum: 320

    required:
      - spi-device
      - led-count

required:
  - compatible

additionalProperties: false

examples:
  - |
    gameboard {
        compatible = "gpio-gameboard";

        buttons {
            #address-cells = <1>;
            #size-cells = <0>;

            button@0 {
                reg = <0>;
                gpios = <&gpio 5 17>;
                linux,code = <0x134>;
                release-debounce-us = <15000>;
            };
        };

        leds {
            lamp-0 {
                color = <6>;
                function = "lamp";
                function-enumerator = <0>;
                gpios = <&gpio 17 0>, <&gpio 27 0>;
            };
        };

        digits {
            segment-gpios = <&gpio 7 0>, <&gpio 8 0>, <&gpio 9 0>, <&gpio 10 0>,
                            <&gpio 11 0>, <&gpio 13 0>, <&gpio 19 0>;
            digit-gpios = <&gpio 20 1>, <&gpio 21 1>;
            no-points;
        };

        speaker {
            pwms = <&pwm 0 1000000 0>;
        };
    };
