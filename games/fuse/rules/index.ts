import { kit } from 'tamaya';

export default kit().game({ id: 'fuse', field: [400, 500] });
