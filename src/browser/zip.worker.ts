import { zipSite, type SiteFiles } from '../publishing/site';

onmessage = ({ data }: MessageEvent<SiteFiles>) => {
  const zip = zipSite(data);
  postMessage(zip, { transfer: [zip.buffer] });
};
