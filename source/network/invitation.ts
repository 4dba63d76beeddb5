// The code and the address that a host hands to a friend.
import type {AddressInfo} from 'node:net';
import {networkInterfaces} from 'node:os';
import {InputError} from '../game/input-error.js';
import {quoted} from '../notation/text.js';

export const THIS_MACHINE = '127.0.0.1';
export const EVERY_NETWORK = '0.0.0.0';

/** 32 signs, with no 0, 1, I or O to be mistaken. */
const CODE_SIGNS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const LAST_PORT = 65_535;

export type Address = {readonly host: string; readonly port: number};

/** 40 random bits, as `K7QM-2XRD`. No seed has a say in it. */
export function randomCode(): string {
	const signs = [...crypto.getRandomValues(new Uint8Array(8))].map(byte => CODE_SIGNS[byte % CODE_SIGNS.length]);
	return signs.toSpliced(4, 0, '-').join('');
}

export function sameCode(a: string, b: string): boolean {
	const spell = (code: string): string => code.replaceAll('-', '').toUpperCase();
	return spell(a) === spell(b);
}

export function parseAddress(text: string): Address {
	const [, name, bracketed, port] = /^(?:([\w.-]+)|\[([\w:.%]+)\]):(\d+)$/.exec(text) ?? [];
	if (Number(port) > 0 && Number(port) <= LAST_PORT) return {host: name ?? bracketed, port: Number(port)};
	throw new InputError(`${quoted(text)} is not HOST:PORT. Type the command that the host's screen shows.`);
}

export function formatAddress({host, port}: Address): string {
	return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** What the friend types: one command for each address at which the host can be reached. */
export function joinCommands({address, port}: AddressInfo, code: string): string[] {
	const hosts = address === EVERY_NETWORK || address === '::' ? networkAddresses() : [address];
	// A shell would take the brackets for a pattern.
	const words = hosts.map(host => formatAddress({host, port})).map(word => (word[0] === '[' ? `"${word}"` : word));
	return words.map(word => `sim join ${word} ${code}`);
}

function networkAddresses(): string[] {
	const all = Object.values(networkInterfaces()).flatMap(addresses => addresses ?? []);
	const outer = all.filter(({family, internal}) => family === 'IPv4' && !internal).map(({address}) => address);
	return outer.length > 0 ? outer : [THIS_MACHINE];
}

const SOCKET_FAULTS: Readonly<Record<string, string>> = {
	EACCES: 'permission is denied',
	EADDRINUSE: 'the port is in use',
	EADDRNOTAVAIL: 'that is not an address of this machine',
	EAI_AGAIN: 'the name could not be looked up',
	ECONNREFUSED: 'nobody is hosting there',
	ECONNRESET: 'the other side hung up',
	EHOSTUNREACH: 'that machine cannot be reached',
	ENETUNREACH: 'that network cannot be reached',
	ENOTFOUND: 'no machine has that name',
};

export function socketFault({code = '', message}: NodeJS.ErrnoException): string {
	return SOCKET_FAULTS[code] ?? (message || code);
}
