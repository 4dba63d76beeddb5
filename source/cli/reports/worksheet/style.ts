import {PRINT_COLOURS} from '../../../draw/print-colours.js';

/**
 * A page is 180 mm by 250 mm at most, which A4 and Letter both hold: the rules and two games, three games, or six
 * puzzles. Nothing rests on a background, which browsers do not print.
 */
export const STYLE = `
@page { margin: 14mm; }
body { max-width: 180mm; margin: 0 auto; font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #000; background: #fff; }
h1 { margin: 0 0 3mm; font-size: 20pt; line-height: 1.15; overflow-wrap: anywhere; }
h2 { margin: 0 0 2mm; font-size: 13pt; break-after: avoid; }
p, li { margin: 0 0 1.5mm; }
ol { margin: 0 0 2mm; padding-left: 6mm; }
figure { margin: 0; text-align: center; }
svg { display: block; margin: 0 auto; }
.rules, .game { display: flex; gap: 8mm; break-inside: avoid; }
.rules { margin-bottom: 3mm; }
.rules figure { flex: 0 0 48mm; font-size: 9pt; }
.game { height: 76mm; padding: 3mm 0 2mm; border-top: 0.3mm solid; }
.game > svg { flex: 0 0 76mm; margin: 0; }
.game > div { flex: 1; }
.blank { display: inline-block; width: 25mm; border-bottom: 0.2mm solid; }
table { width: 100%; border-collapse: collapse; }
.game th, .game td { height: 6.4mm; padding: 0; border: 0.2mm solid; text-align: center; }
.game th { height: 10mm; }
.game th + th { width: 42%; }
.game .unused { border: 0; }
.red { color: ${PRINT_COLOURS.red}; }
.blue { color: ${PRINT_COLOURS.blue}; }
.puzzles, .answers { break-before: page; }
.puzzles { orphans: 1; widows: 1; }
.puzzles figure { display: inline-block; width: 70mm; margin: 2mm 9mm; vertical-align: top; break-inside: avoid; }
.puzzles svg { width: 58mm; }
.answer { display: flex; gap: 6mm; padding: 2mm 0; border-top: 0.2mm solid; break-inside: avoid; }
.answer svg { flex: 0 0 32mm; margin: 0; }
.edge { white-space: nowrap; }
@media screen { body { padding: 14mm; } .puzzles, .answers { margin-top: 14mm; } }
`;
