/** What our own server loads, as build/server/site.js. */
import * as remixBuild from 'virtual:remix/server-build';
import type { SiteBuild } from '../lib/site-build';
import { guardRoutes } from './security/guard-routes.server';
import { startApp } from './startup/start.server';

export const build: SiteBuild['build'] = { ...remixBuild, routes: guardRoutes(remixBuild.routes) };

export const start: SiteBuild['start'] = (settings) => startApp(settings, build.routes);
