var e,t,n,r,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function b(e){return e.children}function x(e,t){this.props=e,this.context=t,this.__g=0}function ee(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ee(e.__,e.__i+1)}function S(t){(8&t.__g||(t.__g|=8,n.push(t),i++))&&r==e.debounceRendering||((r=e.debounceRendering)||queueMicrotask)(te)}function te(){try{for(var t,o,s,c,l,u,f,p=1;n.length;)if(e.__k&&e.__k(),n.length>p&&n.sort(a),t=n.shift(),p=n.length,t&&8&t.__g&&(l=t.__P)&&(c=(o=t.__v).__e,u=[],f=[],(s=_({constructor:d},o)).__v=o.__v+1,e.vnode&&e.vnode(s),se(l,s,o,t.__n,l.namespaceURI,32&o.__u?[c]:null,u,c||ee(o),32&o.__u,f),s.__v=o.__v,s.__.__k[s.__i]=s,ue(u,s,f),o.__=o.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(i=n.length)&&(r||queueMicrotask)(te)}}function ne(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,x=r.__k||p;for(h(t)||(t=[t]),c=C(n,t,x,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&x[g.__i]||f,g.__i=d,b=se(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&fe(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=w(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function C(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,x=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=y(null,o):h(o)?o=S[a]=y(b,{children:o}):o.constructor===d&&o.__b?o=S[a]=y(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=re(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,x=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(x){for(u=[],f=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ee(s)),pe(s,s));return r}function w(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=w(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ee(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function re(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function ie(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ae(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ie(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ie(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=l[t]||(l[t]=oe(t)),(e.__a||={})[t]=c,a=t!=(t=t.replace(s,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function oe(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[o]==null)n[o]=c++;else if(n[o]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function se(t,n,r,i,a,o,s,c,l,u){var f,m,h,g,y,S,te,C,w,re,ie,ae,oe,se,ue,fe,he,ge,_e=n.type;if(n.constructor!==d)return null;128&r.__u&&(l=32&r.__u,f=r.__c.__z)&&(n.__u|=l,m=o=[],f.nodeType==8?c=ce(f,o):o.push(f),c=o[0]||c),(f=e.__b)&&f(n);e:if(typeof _e==`function`){h=s.length;try{if(C=n.props,w=(f=_e.prototype)&&f.render,re=(f=_e.contextType)&&i[f.__c],ie=f?re?re.props.value:f.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(w?n.__c=g=new _e(C,ie):(n.__c=g=new x(C,ie),g.constructor=_e,g.render=me),re&&re.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),w&&(g.__s||(g.__s=g.state),_e.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_({},g.__s)),_(g.__s,_e.getDerivedStateFromProps(C,g.__s)))),y=g.props,S=g.state,g.__v=n,r.__c){if(C!==y&&w&&!_e.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(C,ie),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(C,g.__s,ie)){n.__v!=r.__v&&(g.props=C,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),p.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=ee(r);break e}g.componentWillUpdate&&g.componentWillUpdate(C,g.__s,ie),w&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,S,te)})}else w&&!_e.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),w&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ie,g.props=C,g.__P=t,g.__g&=-5,ae=e.__r,oe=w?1:25;do g.__g&=-9,ae&&ae(n),f=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--oe);w&&(p.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=_({},i,g.getChildContext())),w&&r.__c&&g.getSnapshotBeforeUpdate&&(te=g.getSnapshotBeforeUpdate(y,S)),se=f&&f.type===b&&f.key==null?f.props.children:f,C.__P&&(f=c,a=(t=C.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&pe(e,e)}),r.__k=null),c=r.__k&&ee(r,0)),c=ne(t,se,n,r,i,a,o,s,c,l,u),C.__P&&(n.__e=null,c=f),n.__u&=-161,m&&m.some(v),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(he=o.indexOf(c||void 0))||(he=o.length);(ge=o[he-1])&&ge.nodeType==8;)he--;for(;he<o.length;he++)if(ge=o[he]){if(o[he]=null,ue){if(ge==fe)break}else{if(ge.nodeType!=8)break;ge.data.startsWith(`$s`)&&(fe=ce(ue=ge))}}}if(!ue){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;ue=c}(f=ce(ue=n.__c.__z||(n.__c.__z=ue)))?(n.__e=ue,c=f):n.__e=c,c&&=c.nextSibling}else o&&o.some(v)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||le(n),(f=r.__c)&&f.__v!=n&&((n.__c=f).__v=n),e.__e(t,n,r)}}else c=n.__e=de(r.__e,n,r,i,a,o,s,l,u,t);return(f=e.diffed)&&f(n),c}function ce(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function le(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(le))}function ue(t,n,r){for(var i=0;i<r.length;)fe(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function de(t,n,r,i,a,o,s,c,l,u){var d,p,h,_,y,b,x,S,te=r.props||f,C=n.props,w=n.type;if(w==`svg`?a=`http://www.w3.org/2000/svg`:w==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((y=o[d])&&(w?y.localName==w:y.nodeType==3)){t=y,o[d]=null;break}}if(!t){if(S=u.ownerDocument||document,!w)return S.createTextNode(C);t=S.createElementNS(a,w,C.is?C:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(w){if(u=w==`template`&&t.content||t,o=w==`textarea`&&C.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(te={},d=0;d<t.attributes.length;d++)te[(y=t.attributes[d]).name]=y.value;for(d in te)y=te[d],d==`dangerouslySetInnerHTML`?h=y:d==`children`||d in C||d==`value`&&`defaultValue`in C||d==`checked`&&`defaultChecked`in C||ae(t,d,null,y,a);for(d in C)y=C[d],d==`children`?_=y:d==`dangerouslySetInnerHTML`?p=y:d==`value`?b=y:d==`checked`?x=y:c&&typeof y!=`function`||te[d]===y||ae(t,d,y,te[d],a);p?(c||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),n.__k=[]):(h&&(t.textContent=``),(w==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(w))&&(a=`http://www.w3.org/1999/xhtml`),ne(u,_,n,r,i,a,o,s,o?o[0]:r.__k&&ee(r,0),c,l),o&&o.some(v)),c&&w!=`textarea`||(d=`value`,w==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(w!=`progress`||b)||ae(t,d,b,te[d],a),d=`checked`,x!=null&&x!=t[d]&&ae(t,d,x,te[d],a))}else te===C||c&&t.data==C||(t.data=C);return t}function fe(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function pe(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||fe(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&pe(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=ce(i,o=[]))&&(i==t.__e&&o.some(v),v(a),v(i)),v(t.__e)),t.__e=t.__c=t.__=null}function me(e,t,n){return this.constructor(e,n)}function he(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=y(b,{children:[t]}),a=[],o=[],se(n,n.__k,i||f,f,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),ue(a,n.__k,o),n.__k.props.children=null}function ge(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,S(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+u++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}e={__e:function(e,t,n,r){for(var a,o,s;t=t.__;)if((a=t.__c)&&(t=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((s=(o=a.constructor)&&o.getDerivedStateFromError)&&a.setState(o.getDerivedStateFromError(e)),a.componentDidCatch&&(a.componentDidCatch(e,r||{}),s=1),s&&8&a.__g)return void(a.__g|=2)}catch(t){e=t}}throw i=0,e}},t=0,x.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),S(this)))},x.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),S(this))},x.prototype.render=b,n=[],i=0,a=function(e,t){return e.__v.__b-t.__v.__b},o=Symbol(),s=/(PointerCapture)$|Capture$/i,c=0,l={},u=0;var _e,T,ve,ye=Object.is,be=0,xe=[],Se=[],E=e,Ce=E.__r,we=E.diffed,Te=E.__c,Ee=E.unmount;function et(e){var t=_e++;E.__h&&E.__h(T,t,be||e),be=0;var n=T.__H||(T.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function D(e){return be=1,tt(gt,e)}function tt(e,t,n){var r,i=et(2);return i.t=e,i.__c||(i.__=[n?n(t):gt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);ye(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=T,T.__f||(T.__f=!0,T.shouldComponentUpdate=(r=T.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,ye(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function nt(e,t){var n=et(3);!E.__s&&ht(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,T.__H.__h.push(n))}function rt(e,t){var n=et(4);!E.__s&&ht(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,T.__h.push(n))}function it(e){return be=5,at(function(){return{current:e}},[])}function at(e,t){var n=et(7);return ht(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function ot(e){var t=T.context[e.__c],n=et(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(T)),t.props.value):e.__}function st(){for(var e=et(11),t=T.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function ct(e){for(var t,n=[],r=function(){try{pt(t)}catch(r){e?E.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=Se.shift();)r();Se=n}function lt(){var e;do for(ct(1);e=xe.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(pt),t.__h.some(mt),t.__h=[]}catch(n){t.__h=[],E.__e(n,e.__v)}}while(Se.length)}E.__k=ct,E.__r=function(e){Ce&&Ce(e);var t=e.__c,n=t.__H;n&&(T==t?t.__h=[]:(n.__h.some(pt),n.__h.some(mt)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),T=t,_e=0},E.diffed=function(e){we&&we(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ft(xe.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),T=null},E.__c=function(e,t){t.some(function(e){try{e.__h.some(pt),e.__h=e.__h.filter(function(e){return!e.__||mt(e)})}catch(t){e.__h=[function(){throw t}]}}),Te&&Te(e,t)},E.unmount=function(e){Ee&&Ee(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ft(Se.push(r))}else pt(r)}catch(e){t=e}}),r.__H=void 0,t&&E.__e(t,r.__v))};var ut=typeof requestAnimationFrame==`function`;function dt(e){var t=function(){clearTimeout(n),ut&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=ut&&requestAnimationFrame(t)}function ft(e){e!=1&&ve==E.requestAnimationFrame||((ve=E.requestAnimationFrame)||dt)(lt)}function pt(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function mt(e){e.__c=e.__()}function ht(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!ye(t,e[n])})}function gt(e,t){return typeof t==`function`?t(e):t}var _t=`folkplay.1.`,vt=new Map;function yt(e){try{return e(localStorage)}catch{return null}}var bt=e=>vt.get(e)??yt(t=>t.getItem(_t+e));function xt(e,t){vt.set(e,t)}function St(e,t){try{localStorage.setItem(_t+e,t),vt.delete(e)}catch{xt(e,t)}}var Ct=e=>vt.has(e);function wt(e){vt.delete(e),yt(t=>t.removeItem(_t+e))}function Tt(e){let t=yt(Object.keys)?.filter(e=>e.startsWith(_t))??[];return[...new Set([...t.map(e=>e.slice(11)),...vt.keys()])].filter(t=>t.startsWith(e))}var Et={en:`English`,fr:`Français`,pl:`Polski`,"pt-BR":`Português (Brasil)`,vi:`Tiếng Việt`},en=Object.keys(Et),tn=e=>e.toLowerCase().split(`-`)[0],nn=e=>e.flatMap(e=>en.filter(t=>tn(t)===tn(e)))[0]??`en`,rn={language:`en`,source:``},an=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),on=function(e,t){return new URL(e,t).href},sn={},cn={},ln=function(e){return e.pathname.endsWith(`.css`)},un=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},dn=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=on(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=ln(i);return un(sn,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?cn[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:an,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete cn[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(cn[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},fn=Object.assign({"../../locales/fr.ftl":()=>dn(()=>import(`./fr-CY-43GQ7.js`).then(e=>e.default),[],import.meta.url),"../../locales/pl.ftl":()=>dn(()=>import(`./pl-DitQWGRE.js`).then(e=>e.default),[],import.meta.url),"../../locales/pt-BR.ftl":()=>dn(()=>import(`./pt-BR-nYM2JbRd.js`).then(e=>e.default),[],import.meta.url),"../../locales/vi.ftl":()=>dn(()=>import(`./vi-BB2Efsry.js`).then(e=>e.default),[],import.meta.url)}),pn=nn([bt(`language`)??``,...navigator.languages]),mn=await fn[`../../locales/${pn}.ftl`]?.().catch(()=>void 0),hn=mn===void 0?rn:{language:pn,source:mn},gn=class{constructor(e){this.value=e}valueOf(){return this.value}},O=class extends gn{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},_n=class extends gn{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},vn=class e extends gn{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof gn)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof gn&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},yn=100,bn=`⁨`,xn=`⁩`;function Sn(e,t,n){return n===t||n instanceof _n&&t instanceof _n&&n.value===t.value||t instanceof _n&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function Cn(e,t,n){return t[n]?ar(e,t[n].value):(e.reportError(RangeError(`No default`)),new O)}function wn(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=Tn(e,i.value):n.push(Tn(e,i));return{positional:n,named:r}}function Tn(e,t){switch(t.type){case`str`:return t.value;case`num`:return new _n(t.value,{minimumFractionDigits:t.precision});case`var`:return En(e,t);case`mesg`:return er(e,t);case`term`:return tr(e,t);case`func`:return nr(e,t);case`select`:return rr(e,t);default:return new O}}function En(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new O(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new O(`$${t}`);if(n instanceof gn)return n;switch(typeof n){case`string`:return n;case`number`:return new _n(n);case`object`:if(vn.supportsValue(n))return new vn(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new O(`$${t}`)}}function er(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new O(t);if(n){let i=r.attributes[n];return i?ar(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new O(`${t}.${n}`))}return r.value?ar(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new O(t))}function tr(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new O(i);if(n){let t=a.attributes[n];if(t){e.params=wn(e,r).named;let n=ar(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new O(`${i}.${n}`)}e.params=wn(e,r).named;let o=ar(e,a.value);return e.params=null,o}function nr(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new O(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new O(`${t}()`);try{let t=wn(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new O(`${t}()`)}}function rr(e,{selector:t,variants:n,star:r}){let i=Tn(e,t);if(i instanceof O)return Cn(e,n,r);for(let t of n)if(Sn(e,i,Tn(e,t.key)))return ar(e,t.value);return Cn(e,n,r)}function ir(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new O;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>yn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${yn}`);r&&n.push(bn),n.push(Tn(e,i).toString(e)),r&&n.push(xn)}return e.dirty.delete(t),n.join(``)}function ar(e,t){return typeof t==`string`?e.bundle._transform(t):ir(e,t)}var or=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function sr(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var cr=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function lr(e,t){let n=e[0];if(n instanceof O)return new O(`NUMBER(${n.valueOf()})`);if(n instanceof _n)return new _n(n.valueOf(),{...n.opts,...sr(t,cr)});if(n instanceof vn)return new _n(n.toNumber(),{...sr(t,cr)});throw TypeError(`Invalid argument to NUMBER`)}var ur=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function dr(e,t){let n=e[0];if(n instanceof O)return new O(`DATETIME(${n.valueOf()})`);if(n instanceof vn||n instanceof _n)return new vn(n,sr(t,ur));throw TypeError(`Invalid argument to DATETIME`)}var fr=new Map;function pr(e){let t=Array.isArray(e)?e.join(` `):e,n=fr.get(t);return n===void 0&&(n=new Map,fr.set(t,n)),n}var mr=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:lr,DATETIME:dr,...t},this._useIsolating=n,this._transform=r,this._intls=pr(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new or(this,n,t);try{return ir(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new O().toString(r);throw e}}},hr=/^(-?[a-zA-Z][\w-]*) *= */gm,gr=/\.([a-zA-Z][\w-]*) *= */y,_r=/\*?\[/y,vr=/(-?[0-9]+(?:\.([0-9]+))?)/y,yr=/([a-zA-Z][\w-]*)/y,br=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,xr=/^[A-Z][A-Z0-9_-]*$/,Sr=/([^{}\n\r]+)/y,Cr=/([^\\"\n\r]*)/y,wr=/\\([\\"])/y,Tr=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Er=/^\n+/,ei=/ +$/,ti=/ *\r?\n/g,ni=/( *)$/,ri=/{\s*/y,ii=/\s*}/y,ai=/\[\s*/y,oi=/\s*] */y,si=/\s*\(\s*/y,ci=/\s*->\s*/y,li=/\s*:\s*/y,ui=/\s*,?\s*/y,di=/\s+/y,fi=class{constructor(e){this.body=[],hr.lastIndex=0;let t=0;for(;;){let n=hr.exec(e);if(n===null)break;t=hr.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(gr);){let t=o(gr),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(Sr)&&(r=o(Sr)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=ee(i.value,Er),u([i],i.length)):r?ee(r,ei):null}function u(r=[],i){for(;;){if(n(Sr)){r.push(o(Sr));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=ee(s,ei));let c=[];for(let e of r)e instanceof pi&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(ri,SyntaxError);let e=f();if(i(ii))return e;if(i(ci)){let t=h();return i(ii,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(br)){let[,e,t,n=null]=a(br);if(e===`$`)return{type:`var`,name:t};if(i(si)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(xr.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(ui)}}function m(){let e=f();return e.type===`mesg`&&i(li)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(_r);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(ai,SyntaxError);let e;return e=n(vr)?v():{type:`str`,value:o(yr)},i(oi,SyntaxError),e}function _(){if(n(vr))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(vr),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(Cr),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(wr))return o(wr);if(n(Tr)){let[,e,t]=a(Tr),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(di),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return S(e.slice(n,t))}return e[t-1]===` `&&S(e.slice(n,t))}function ee(e,t){return e.replace(t,``)}function S(e){return new pi(e.replace(ti,`
`),ni.exec(e)[1].length)}}},pi=class{constructor(e,t){this.value=e,this.length=t}},mi=new fi(`### Folkplay: English. docs/develop/languages.md says how to correct this file.

## Everywhere

language = Language
tagline = Games from the schoolyard and the corner bar. Pull up a chair.
reconnecting = The connection is down. Trying again…
move-pending = The connection is down. Your move will be sent when it is back.
move-not-played = Your move was not played: the game changed while the connection was down.
loading = Loading the game…
saving = Saving for offline play
unstored = This browser is not storing games, as it is full or set not to. You can play on, but they will be lost when the page closes.
unfetched = This game has to be downloaded once. Connect to the internet, and try again.
crashed = The engine has failed. Reload the page to go on.
close = Close
remove = Remove
keep = Keep
# The name of a lone player. Where it is a message's $name, $who is "you".
you = You

## Home, and setting up a game

lobby = Play with friends
past-games = My games
take-part = Take part in the study
play = Play
game-button = { $label }: { $game }
back-to = Back to your game of { $game }
options = Options
the-game = The game
who-plays = Who plays
fine-tuning = Fine tuning
no-answer = The connection was lost before the answer came.
rated = Rated
rated-help = No hints, takebacks or stand-ins, and no analysis until it is over. Its bots are the levels.
guest = guest
screen-unfetched = This part of the page could not be fetched. Check the connection.
reload = Reload
ballots = Opening
ballots-help = Each opening is played twice, with the colours swapped in the rematch.
ballots-none = From the start
ballots-level = Draw a level one
ballots-list = Draw from my list
seat = Seat { $seat }
played-by = Played by
person = A person
open-seat = Open seat
access = Table
access-screen = This screen
access-private = By invitation
access-public = In the lobby
access-screen-help = People take turns at this device.
access-private-help = Friends join or watch by a link, a QR code or a short code.
access-public-help = Anyone on this server may take an open seat, or watch.
clock = Clock
no-clock = No clock
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s a move
    }
name = Name
your-name = Your name
numbered-player = Player { $seat }
thinking-time = Engine thinking time
seconds = { $seconds } s a move
pace = Pace
pace-relaxed = Relaxed
pace-normal = Normal
pace-brisk = Brisk
pace-instant = Instant
position = Set-up position
start = Start the game
open-table = Open the table

## At the table

all-games = All games
gone-title = There is no such table
gone-why = The link is mistyped, or everyone left before the game began.
offer-undo = Undo
offer-hint = Hint
offer-stop = Draw
offer-resign = Resign
offer-pause = Pause
offer-resume = Resume
offer-hurry = Move now
offer-rematch = Rematch
next-match = Next match
count = Count
accept = Accept
decision-of = How { $name } decided
resign-title =
    { $who ->
        [you] Resign this game?
       *[other] { $name }, resign this game?
    }
resign-warning =
    { $sides ->
        [2] It ends now, and the other side wins.
       *[other] It ends now, and the leader among the others wins.
    }
resign-yes = Resign
draw-title = { $name } offers a draw
draw-warning = { $other }, do you accept? The game would end now.
draw-yes = Accept the draw
count-title = Stop and count?
# $forecast is one of the three would-… messages. $people is how many $others there are.
count-warning =
    { $people ->
        [0] Counted now, { $forecast }.
       *[other] Counted now, { $forecast }. { $others }, do you agree?
    }
count-agree = Agree to count
count-offer = Offer to count
would-win =
    { $lead ->
        [0] { $name } would win
       *[other] { $name } would win by { $lead }
    }
would-win-you =
    { $lead ->
        [0] you would win
       *[other] you would win by { $lead }
    }
would-draw = it would be a draw
# The next two are the $stop of the four after them, where $count is how many $names there are.
stop-draw = draw
stop-count = count
stop-made =
    { $count ->
        [1] { $names } offers a { $stop }
       *[other] { $names } offer a { $stop }
    }
stop-pending =
    { $count ->
        [1] { $names } is considering a { $stop }…
       *[other] { $names } are considering a { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } declines: too early for a { $stop }
       *[other] { $names } decline: too early for a { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } declines the { $stop }, and plays on
       *[other] { $names } decline the { $stop }, and play on
    }
keep-playing = Keep playing
history = History
clock-of = Clock: { $name }
away = Not connected
stood-in = A bot is standing in
with-stand-in = { $name } + bot
tally =
    { $draws ->
        [0] Games won: { $wins }
       *[other] Games won: { $wins } · { $draws } drawn
    }
progress = { $done } of { $goal } matches played
progress-done = { $done } matches played. Thank you!
your-turn = Your turn
to-play = { $name } to play
thinking = { $name } is thinking…
paused = Paused
seeking-hint = Looking for a hint…
pass-to = Pass the screen to { $name }
reveal = Show my cards
reveal-when = Make sure that nobody else is looking.
you-win = You win!
wins =
    { $size ->
        [1] { $team } wins
       *[other] { $team } win
    }
draw = A draw
reason-board = Good game!
reason-resignation = By resignation
reason-time = On time
reason-agreement = By agreement
reason-forfeit = By forfeit
resigned = { $name } resigned
first = First move
previous = Previous move
next = Next move
last = Last move
ply = Ply
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole board

## Playing with people at other screens

online-open-a-table = Open a table
online-open-table-of = Open a table: { $game }
online-have-a-code = A friend's code
online-join = Join
online-watch = Watch
online-open-tables = In the lobby
online-empty-lobby = Nobody is here just now. Open a table, and let bots fill it if nobody comes.
online-open-seats =
    { $count ->
        [one] { $count } open seat
       *[other] { $count } open seats
    }
online-seats = Seats
online-team = Team { $side }
online-you = you
online-sit = Sit here
online-sit-at = Sit here: seat { $seat }
online-leave = Get up
online-free = Free the seat
online-waits-for = The game starts when { $name } is back.
online-called-off = Nobody made the first move, so the game was called off.
online-starts-when-full = The game starts when every seat is taken.
online-started-by = { $name } starts the game, from miniTruco.
online-bots = Rather not wait?
online-partner = Partner
online-start-with-bots = Start with bots
online-start-now = Start
online-invite = Invite
online-link = Link
online-copy = Copy
online-copied = Copied
online-code = Code
online-qr-code = QR code of the link
online-scan = Scan it with a phone's camera, or send the link.
online-only-here = Only this computer can open the link. For phones and friends, run: { $command }
online-chat = Chat
online-message = Message
online-send = Send
online-good-luck = Good luck!
online-nice-move = Nice move!
online-oops = Oops!
online-your-turn = Your turn
online-good-game = Good game!
online-thanks = Thanks!
online-spectator = watching
# The next five are the $what of the three after them.
online-asked-undo = a takeback
online-asked-hint = hints for everyone
online-asked-stop = a draw
online-asked-rematch = a rematch
online-asked-count = a count ({ $forecast })
online-asks = { $name } asks for { $what }
online-awaits = Waiting for { $names } to agree to { $what }
online-declined = { $name } declined { $what }
online-agree = Agree
online-decline = Decline
online-watching =
    { $others ->
        [0] You are watching
       *[other] You and { $others } more are watching
    }
online-spectators = { $count } watching
online-stand-in-soon = { $name } has dropped out. A bot stands in after { $seconds } s.
online-stands-in = A bot plays for { $name } until they are back.
online-stand-in-moved = A bot made the last move for { $name }.
online-choice-soon = { $name } has dropped out, and has { $seconds } s to come back.
online-deserted = { $name } has left the game.
online-claim-win = Claim the win
online-claim-draw = Call it a draw
online-claim-bot = Play on against a bot
online-call-off-soon = With no first move, the game is called off in { $seconds } s.
online-bot-missing = This server no longer offers the bot that plays { $name }.

## Past games

past-none = Your games will be here, to replay or download.
past-whose = These are your games on this server or device.
past-versus = { $one } vs { $other }
past-unfinished = Not finished
past-won = You won
past-lost = You lost
past-won-by = { $team } won
past-resume = Go on
past-replay = Replay
past-download = Download
past-download-as = Download as { $format }
past-more = Older games
past-remove-title = Remove this game?
past-remove-delete = It is not finished, and its moves will be lost.
past-remove-vacate = You give up your seat. The others keep the table.
past-remove-leave = It leaves your list, but the others keep it and may win in your absence. If it ends, it is listed again with its result.
past-remove-abandon = It leaves your list. If you have moved in it, the study still counts it, as abandoned.

## The study

study-title = The study
study-about = How does a program fare against people? Say how well you play, and play { $goal } matches if you can. There are no hints and no takebacks.
study-kept = Your name, your level and your moves are kept on this server. The results page shows only totals.
study-game = Game
study-player = Opponent
study-subject = { $game } against { $player }
study-level = How well do you play this game?
study-beginner = Beginner
study-intermediate = Intermediate
study-advanced = Advanced
study-start = Play a match
study-continue = Continue your match
study-see-results = See the results
study-results = The study's results
study-none = No match has been played yet.
study-method = Wins and losses are the volunteers', as shares of their finished matches. Each whisker is a 95% Wilson interval that takes the matches as independent. A match left for 30 minutes is counted apart, as abandoned. One in which the program failed is void.
study-volunteers =
    { $count ->
        [one] { $count } volunteer
       *[other] { $count } volunteers
    }
study-finished =
    { $count ->
        [one] { $count } match finished
       *[other] { $count } matches finished
    }
study-drawn = { $count } drawn
study-abandoned = { $count } abandoned
study-void = { $count } void
study-match-void = The program failed, so this match does not count.
study-won = Won
study-lost = Lost
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Board, { $width } by { $height }
board-keys = Aim with the arrow keys, and choose with Enter
board-confirm = Play { $point }
board-hint = Hint: try { $move }

## Five in a row

gomoku-rules-freestyle = Five or more in a row
gomoku-rules-standard = Exactly five in a row
gomoku-rules-caro = Five in a row, not blocked at both ends
gomoku-rules-caro-exact = Exactly five, not blocked at both ends
gomoku-rules-renju = Five in a row, with limits on Black
gomoku-overline-fails = Five or more, not blocked at both ends
gomoku-edge-blocks = the edge blocks
gomoku-blocked-ends = Blocked ends (chặn hai đầu)
# The next two follow "Your turn: ".
gomoku-lay =
    { $stones ->
        [one] lay the last stone, for an even game
       *[other] lay { $stones } stones, for an even game
    }
gomoku-pick = pick a side. { $colour } moves next
gomoku-choose = Play { $colour }
gomoku-add-two = Add two
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: two more
gomoku-did = { $name }: { $what }
gomoku-zone =
    { $side ->
        [1] play in the centre
       *[other] play in the central { $side }×{ $side }
    }
gomoku-duty-swap = pick a side
gomoku-duty-name = how many fifth moves must Black offer?
gomoku-duty-offer = offer a fifth move ({ $left } to go)
gomoku-duty-keep = keep one of Black's offers
gomoku-offers =
    { $count ->
        [one] { $count } offer
       *[other] { $count } offers
    }
gomoku-offer = offer { $point }
gomoku-pass = Pass
gomoku-passed = That was a pass. Another would draw.
gomoku-colour-black = Black
gomoku-colour-white = White
gomoku-colour-green = Green
gomoku-colour-red = Red
gomoku-lays-three = lays the opening
gomoku-picks-colour = picks a colour
gomoku-forbidden = { $point } is forbidden to Black
gomoku-failed-blocked = No win: that row is blocked at both ends.
gomoku-failed-edge = No win: blocked at both ends, as the edge counts.
gomoku-failed-overline = No win: a row must be exactly five.
gomoku-no-moves = Line up five: across, down or on a slant.
gomoku-position-help = Rows joined by /, with 0 for empty, N for the first player and B for the second.

## Draughts

draughts-variant-brazilian = Brazilian rules
draughts-variant-international = International rules
draughts-variant-russian = Russian rules
draughts-variant-english = English rules
draughts-draws = { $federation } draws
draughts-no-draws = no draw counts
draughts-rule-king-moves = only kings move, no capture
draughts-rule-short-ending = a short ending with kings
draughts-rule-three-pieces = three pieces against a king
draughts-rule-three-kings = three or more kings against one
draughts-rule-five-pieces = 4–5 pieces, same material
draughts-rule-seven-pieces = 6–7 pieces, same material
draughts-man =
    { $colour ->
        [white] white man
       *[black] black man
    }
draughts-king =
    { $colour ->
        [white] white king
       *[black] black king
    }
draughts-empty = empty
draughts-jumped = jumped
draughts-target = move here
draughts-bound = must capture
draughts-movable = can move
draughts-flip = Flip the board
draughts-take-back = Take back
draughts-must-capture = Capturing is compulsory
draughts-must-take-most = You must take the most: { $pieces } pieces
draughts-keep-jumping = Keep jumping
draughts-which-way = Which way? Choose the next square
draughts-cannot-move = That piece has no move
draughts-draw-counts = Counts towards a draw
draughts-repetition = The same position twice
draughts-draw-in =
    { $moves ->
        [one] draw in { $moves } move
       *[other] draw in { $moves } moves
    }
draughts-third-time = a third time draws
draughts-no-pieces =
    { $colour ->
        [white] White has no pieces left
       *[black] Black has no pieces left
    }
draughts-blocked =
    { $colour ->
        [white] White is blocked, and cannot move
       *[black] Black is blocked, and cannot move
    }
draughts-repeated = The same position, for the third time
draughts-count-ran-out = The count ran out: { $rule }
draughts-no-moves = Move on the dark squares, and jump to capture. A side that cannot move has lost.
draughts-position-help = A FEN, such as W:W21,22,K30:B9,10: who moves, then each colour. K is a king.

## Dots

dots-rules-classic = Classic rules: a loop captures at once
dots-rules-russian = Russian rules: you may ground to end the game
dots-rules-polish = Polish rules: you draw the loops, and pools count
dots-classic = Classic
dots-russian = Russian
dots-polish = Polish
dots-no-moves-classic = Close a loop of your dots round another's to capture them. Diagonals join too.
dots-no-moves-russian = Close a loop round the other's dots. Link yours to the edge, and you can ground.
dots-no-moves-polish = Close a loop round the other's dots, then capture when you choose.
dots-position-help = SGF set-up text, such as SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Ground
dots-move-count = Count
dots-move-skip = Skip
dots-pen-1 = Blue
dots-pen-2 = Red
dots-pen-3 = Green
dots-pen-4 = Purple
dots-lead = by { $lead }
dots-can-capture = Capture as drawn, redraw it, or leave it for later
dots-capture = Capture
dots-redraw = Redraw
dots-decline = Dot only
dots-how-to-redraw = Tap your dots in order, back round to the first
dots-back = Back
dots-cancel = Cancel
dots-weigh-grounding = Ground…
dots-ground = Ground and end
# This is the $dots of the next four.
dots-given-up =
    { $count ->
        [0] no dots
        [one] { $count } dot
       *[other] { $count } dots
    }
dots-grounding-wins = You would give up { $dots }, and win by { $margin }
dots-grounding-loses = You would give up { $dots }, and lose by { $margin }
dots-grounding-draws = You would give up { $dots }, and draw
dots-grounded = { $name } grounded, and gave up { $dots }
dots-hint-ground = Hint: ground now
dots-offered = { $offer }: { $forecast }
dots-full = The sheet is full
dots-counted = Stopped and counted
dots-rounded = Counted; the odd half is rounded against { $name }
dots-final-count = The count
# $komi is empty, or such as " + 0.5".
dots-sum = { $captured } captured + { $free } in pools × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, first to 12, no raising back
       *[on] { $mode }, first to 12
    }
truco-in-pairs = In pairs
truco-position-help = The score by side, then the seat that leads: 10-4/2.
truco-rank =
    { $rank ->
        [A] Ace
        [K] King
        [Q] Queen
        [J] Jack
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } of diamonds
        [e] { $rank } of spades
        [c] { $rank } of hearts
       *[p] { $rank } of clubs
    }
truco-hidden-card = Hidden card
truco-manilha = { $card }, manilha
# The manilha of clubs, the highest card.
truco-zap = { $card }, manilha
truco-played-down = { $card }, face down
truco-hand-of = Hand: { $name }
truco-trick = On the table
truco-vira = Vira
truco-manilhas = Manilhas
truco-score = { $team }: { $score } of { $target } points
truco-stake = Stake
truco-trick-mark =
    { $outcome ->
        [won] Trick { $trick }: won
        [lost] Trick { $trick }: lost
        [tied] Trick { $trick }: tied
       *[open] Trick { $trick }: not decided
    }
truco-i-accept = I accept
truco-i-fold = I fold
truco-play-hand = Play the hand
truco-accept = Accept { $stake }
truco-fold = Fold
truco-fold-cost = gives { $cost }
truco-face-down = Face down
truco-dealing = Dealing…
truco-answer = Play for { $stake }, or fold?
truco-decide = Mão de { $score }: play, or fold?
truco-deciding = Mão de { $score } for { $team }
truco-ferro = Mão de ferro: this hand decides. { $turn }
truco-blind = Mão de ferro, played blind. { $turn }
truco-choose-down = Choose the card to hide
truco-any-card = any card, as none can be seen
truco-hint = Hint: { $advice }
truco-hand = Hand { $number }
# A picture of the card follows.
truco-played = { $name } played
truco-hid = { $name } played face down
truco-raised = { $name } called { $shout }
# This is the $points of the next two.
truco-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
truco-accepted = { $name } accepted, for { $points }
truco-won-hand = { $team } won { $points }
truco-folded = { $name } folded
truco-took-trick = { $name } took the trick
truco-trick-tied = The trick was tied
truco-why = Why?
truco-hand-tied = Nobody scored

## Truco: why an engine played as it did

reasons-holding = It held
reasons-chances = The moves that it weighed
reasons-raise = Raise
reasons-accept = Accept
reasons-fold = Fold
reasons-play = Play
reasons-down = face down
reasons-chosen = its choice
reasons-likely = What it thought that seat { $seat } held
reasons-any-of-rank = Any { $rank }
reasons-aggression = Aggression index of its opponents: { $index }
reasons-passive = Passive
reasons-aggressive = Aggressive
reasons-controller-action = Which card, and whether to raise
reasons-controller-reaction = Whether to accept
reasons-controller-eleven = Whether to play the mão de 11
reasons-controller-bluff = Whether to bluff
reasons-controller-induction = Whether to lay a trap
reasons-inputs = Inputs
reasons-rules = Rules that fired
reasons-rule = Rule { $number }
reasons-no-rule = No rule fired.
# A fuzzy rule is these two, each filled with the clauses after them.
reasons-if = If { $clauses } then
reasons-then = { $clauses }.
reasons-is = { $variable } is { $term }
reasons-is-not = { $variable } is not { $term }
reasons-and = and
reasons-or = or
reasons-no-card = none
reasons-undecided = undecided
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Tricks so far
reasons-label-table = This trick
reasons-label-highest = Highest card
reasons-label-middle = Middle card
reasons-label-lowest = Lowest card
reasons-label-opponent_card = Opponent's card
reasons-label-partner_card = Partner's card
reasons-label-our_gap = Our gap to 12
reasons-label-their_gap = Their gap to 12
reasons-label-aggression = Their aggression

## Truco: the names in the fuzzy player's rules

fuzzy-accept = accept
fuzzy-aggression = aggression
fuzzy-bluff = bluff
fuzzy-card = card
fuzzy-feign = feign
fuzzy-highest = highest
fuzzy-middle = middle
fuzzy-lowest = lowest
fuzzy-lead = lead
fuzzy-manilhas = manilhas
fuzzy-opponent_card = opponent card
fuzzy-partner_card = partner card
fuzzy-our_gap = our gap
fuzzy-their_gap = their gap
fuzzy-play = play
fuzzy-position = position
fuzzy-raise = raise
fuzzy-raise_back = raise back
fuzzy-seats = seats
fuzzy-stake = stake
fuzzy-table = table
fuzzy-their_raise = their raise
fuzzy-tricks = tricks
fuzzy-aggressive = aggressive
fuzzy-ahead = ahead
fuzzy-alive = alive
fuzzy-always = always
fuzzy-barred = barred
fuzzy-beatable = beatable
fuzzy-behind = behind
fuzzy-closed = closed
fuzzy-early = early
fuzzy-empty = empty
fuzzy-enough = enough
fuzzy-equal = equal
fuzzy-fair = fair
fuzzy-four = four
fuzzy-good = good
fuzzy-hidden = hidden
fuzzy-high = high
fuzzy-large = large
fuzzy-last = last
fuzzy-level = level
fuzzy-lost = lost
fuzzy-low = low
fuzzy-manilha = manilha
fuzzy-medium = medium
fuzzy-moderate = moderate
fuzzy-never = never
fuzzy-none = none
fuzzy-often = often
fuzzy-one = one
fuzzy-open = open
fuzzy-opening = opening
fuzzy-ordinary = ordinary
fuzzy-ours = ours
fuzzy-passive = passive
fuzzy-possible = possible
fuzzy-rarely = rarely
fuzzy-safe = safe
fuzzy-several = several
fuzzy-shaky = shaky
fuzzy-small = small
fuzzy-sometimes = sometimes
fuzzy-strong = strong
fuzzy-tied = tied
fuzzy-two = two
fuzzy-weak = weak
fuzzy-winning = winning

## The server's catalog: games

game-caro = Caro
game-caro-summary = Five in a row on squared paper, unless both ends are blocked
game-truco = Truco
game-truco-summary = Three cards, four manilhas and a good bluff: the first to twelve wins
game-damas = Damas
game-damas-summary = Brazilian draughts: flying kings, and you must take the most
game-kropki = Kropki
game-kropki-summary = Two pens and squared paper: draw a loop around the other's dots
game-gomoku = Gomoku
game-gomoku-summary = Stones on a wooden board: the first to five in a row wins
game-renju = Renju
game-renju-summary = Gomoku made fair: some of Black's strongest moves are forbidden
game-planete-h = Planète H
game-planete-h-summary = Green tiles against red bombs: exactly five in a row
game-draughts = Draughts
game-draughts-summary = The international game, on a hundred squares
game-shashki = Shashki
game-shashki-summary = Russian draughts: choose any capture, and be crowned on the way
game-checkers = Checkers
game-checkers-summary = English draughts: men take forwards, and kings move one step
game-dots = Dots
game-dots-summary = The Russian sport: a full sheet, and you may stop once you are safe

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Rules
option-gomoku-rules-about = Which rows win
option-dots-rules-about = How dots are captured, and how the game ends
option-size = Size
option-gomoku-size-about = The board: a side or WIDTHxHEIGHT, from 5 to 50
option-dots-size-about = The board: a side or WIDTHxHEIGHT, from 3 to 52
option-edge = Edge
option-edge-about = In caro: whether the edge of the board blocks a row
option-closed-overline = Closed overline
option-closed-overline-about = In caro: whether six or more win when both ends are blocked
option-opening = Opening
option-opening-about = A fair start: Swap2 under any rule, or in renju Soosyrv-8 or Taraguchi-10
option-seats = Seats
option-truco-seats-about = One against one, or pairs
option-dots-seats-about = How many play; more than two under classic rules
option-mode = Mode
option-mode-about = The deck, the manilhas and the stakes
option-reraise = Reraise
option-reraise-about = Whether a raise may be answered with a higher one
option-ferro = Ferro
option-ferro-about = Whether cards are seen when both sides are on eleven
option-variant = Variant
option-variant-about = The board, and how pieces move and capture
option-draws = Draws
option-draws-about = Whose draw rules apply: the variant's own, a federation's, or only repetition
option-start = Start
option-start-about = The dots that stand at the start
option-komi = Komi
option-komi-about = Points given to the second seat, in steps of 0.5
option-base-dot = Base dot
option-base-dot-about = The points for capturing a dot that has formed a base
option-lost-dot = Lost dot
option-lost-dot-about = The points taken off for each of one's own dots lost
option-book = Book
option-book-about = Play from the opening book
option-learn = Learn
option-learn-about = Learn from its games, and avoid the moves that lost
option-eval = Eval
option-gomoku-eval-about = The evaluation: Planète H's, or that of Caro on Android
option-draughts-eval-about = The evaluation: the pieces alone, or the fitted patterns of master
option-near = Near
option-near-about = Try only points within this many cells of a stone
option-style = Style
option-style-about = Intermediate bluffs; advanced also feigns weakness and raises back
option-set = Set
option-set-about = The built-in templates to play by

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = On
choice-off = Off
choice-freestyle = Freestyle
choice-standard = Standard
choice-caro = Caro
choice-caro-exact = Caro-exact
choice-renju = Renju
choice-open = Open
choice-blocks = Blocks
choice-wins = Wins
choice-fails = Fails
choice-free = Free
choice-swap2 = Swap2
choice-soosyrv8 = Soosyrv-8
choice-taraguchi10 = Taraguchi-10
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = Seen
choice-blind = Blind
choice-brazilian = Brazilian
choice-international = International
choice-russian = Russian
choice-english = English
choice-own = As in the variant
choice-cbjd = Brazilian (CBJD)
choice-fmjd64 = Russian (FMJD-64)
choice-fmjd = International (FMJD)
choice-wcdf = English (WCDF)
choice-none = Repetition only
choice-rules-classic = Classic
choice-rules-russian = Russian
choice-rules-polish = Polish
choice-empty = Empty
choice-cross = Cross
choice-double-cross = Double-cross
choice-four-crosses = Four-crosses
choice-table = Table
choice-groups = Groups
choice-squares = Squares
choice-material = Material
choice-patterns = Patterns
choice-basic = Basic
choice-intermediate = Intermediate
choice-advanced = Advanced
choice-learned = Learned
choice-classic = Classic

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Master
player-master-about = The strongest engine
player-truco-master-about = The strongest player: close to unbeatable in two-seat Paulista
player-level1 = Level 1
player-level1-about = Has just learned the rules
player-level2 = Level 2
player-level2-about = A beginner
player-level3 = Level 3
player-level3-about = Plays now and then
player-level4 = Level 4
player-level4-about = Plays often
player-level5 = Level 5
player-level5-about = A keen player
player-level6 = Level 6
player-level6-about = A strong player
player-level7 = Level 7
player-level7-about = The last step before master
player-adaptive = Adaptive
player-adaptive-about = Master, leaning on what it has seen of this opponent
player-fuzzy = Fuzzy
player-fuzzy-about = Rules of thumb in fuzzy logic. It bluffs, and explains itself after each hand
player-genetic = Genetic
player-genetic-about = Textbook alpha-beta with evolved weights
player-templates = Templates
player-templates-about = Pictures of good shapes, and a short alpha-beta
player-alphabeta = Alphabeta
player-alphabeta-about = Textbook alpha-beta with iterative deepening
player-minimax = Minimax
player-minimax-about = Textbook minimax
player-dots-minimax-about = Textbook minimax on captured dots
player-mcts = Mcts
player-mcts-about = Monte Carlo tree search
player-truco-mcts-about = Monte Carlo tree search over samples of the hidden cards
player-policy = Policy
player-policy-about = Master’s network alone, with no search
player-random = Random
player-random-about = Any legal move

## The server's catalog: a bot that its owner has added

own-bot = A bot of this server's own

## Settings

settings-title = Settings
settings-theme = Theme
settings-system = Automatic
settings-light = Light
settings-dark = Dark
settings-sound = Sound
settings-on = On
settings-off = Off

## Levels

ladder-level-of = Level: { $game }
ladder-try = Try { $level }

## What only screen readers say

announce-new-game = A new game begins
announce-back-to = Back to the position after move { $move }
announce-back-to-start = Back to the start
announce-played = { $name } played { $move }
announce-empty = { $point }: empty
announce-placed = { $name } played { $colour } on { $point }
announce-stone = { $point }: { $colour }
announce-moved = { $name } moved from { $from } to { $to }
announce-jumped = { $name } jumped from { $from } to { $to }, capturing on { $squares }
announce-crowned = The man on { $square } is now a king
announce-captured = { $name } made a capture. The score is { $score }
announce-dot = { $point }: dot of { $name }
announce-captured-dot = { $point }: captured dot of { $name }
announce-in-base = { $point }: inside a base of { $name }
announce-chain-at = The chain is now at { $point }
announce-chain-closed = The chain is closed
announce-vira = The vira is the { $card }
announce-dealt = Your cards are: { $cards }

## The analysis board

analysis-title = Analysis
analysis-game = Game
analysis-from-the-start = From the start
analysis-set-up = Set up a position
analysis-paste = Paste a record, a position or moves
analysis-open = Open
analysis-open-file = Open a file…
analysis-reading = Reading…
analysis-unreadable = That file could not be read.
analysis-too-large = A file here may have up to { $megabytes } MB. The command line reads larger ones.
analysis-found = Games: { $found } of { $all }
analysis-player = Player
analysis-event = Event
analysis-won = Winner: { $name }
analysis-plies =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
analysis-open-game = Open game { $number }
analysis-more = More games
analysis-recent = Kept in this browser
analysis-remove-title = Remove this analysis?
analysis-remove-warning = Its moves, variations and review will be lost from this browser.
analysis-pieces = Pieces
analysis-clear = Clear
analysis-to-move = To move
analysis-edit-help = Choose a piece, and tap the board. Tap it again to take it off.
# The two sides in draughts.
analysis-white = White
analysis-black = Black
analysis-analyse = Analyse
analysis-engine = Engine
analysis-depth = Depth { $depth }
analysis-deeper = Think longer
analysis-stop = Stop
analysis-speed = { $nodes } nodes/s
analysis-from-tables = Endgame tables
analysis-engine-settings = Engine settings
analysis-endless = Think without a limit
analysis-lines = Lines
analysis-all-lines = All
analysis-threads = Threads
analysis-hash = Hash size
analysis-best-lines = Best lines
# What a move is proven to do.
analysis-loses = Loses
analysis-draws = Draws
analysis-wins = Wins
analysis-often = played { $share } of the time
analysis-moves = Moves
analysis-no-moves = Make a move for either side. Arrow keys go back and forth.
analysis-play-on = Play from here
analysis-edit = Edit position
analysis-make-main = Make main line
analysis-prune = Delete from here
analysis-undo-prune = Undo delete
analysis-unstored = This browser cannot keep this work: it is full, or set not to, or the work is too large. A reload will lose it.
analysis-share = Share and export
analysis-share-help = The link holds this position and its line. A file holds the variations and the review too.
analysis-lossy = Variations, comments, names and the review are left out of: { $formats }.
analysis-left-ending = The main line no longer ends where the game did, so files leave out its result.
analysis-no-storage = This browser's storage is full or switched off.
analysis-annotate = Annotation
analysis-comment = Comment
analysis-glyph-1 = Good move
analysis-glyph-2 = Poor move
analysis-glyph-3 = Brilliant move
analysis-glyph-4 = Very poor move
analysis-glyph-5 = Interesting move
analysis-glyph-6 = Dubious move
analysis-draw = Draw arrows and circles
analysis-draw-help = Tap two places for an arrow, or one place twice for a circle.
analysis-erase = Erase the drawings
analysis-numbered = Number the stones

## Studies: named sets of analysed games

studies-title = Studies
studies-none = A study is a named set of games. Start one with “Add to a study” on the board, or open an exported one above.
studies-chapters =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }
studies-add = Add to a study
studies-study = Study
studies-new = New study
studies-name = Name of the study
studies-chapter-name = Name of the chapter
studies-keep-games = Keep these as a study
studies-too-many = A study takes up to { $most } games from a file.
studies-rename = Rename
studies-save = Save
studies-export = Export the study
studies-help = To add a chapter, open any analysis and press “Add to a study”. A study is kept only in this browser, so export a copy.
studies-gone = This browser has no such study.
studies-remove-title = Remove “{ $title }”?
studies-remove-warning = Its moves, variations and comments will be lost from this browser.

## The opening explorer

explorer-title = Opening explorer
explorer-source = Look in
explorer-files = My collection
explorer-own = My games
explorer-book = The engine's book
explorer-move = Move
explorer-games = Games
explorer-results = Won, drawn, lost
explorer-reached = Games that reached this position: { $count }
explorer-no-book = The book has no move here.
explorer-add-file = Add a file of games…
explorer-remove-warning = Its games will leave the explorer. Your file is not touched.

## Puzzles

puzzles-title = Puzzles
puzzles-kind = Which puzzles
puzzles-rated = At my level
puzzles-daily = Of the day
puzzles-own = My mistakes
puzzles-no-mistakes = Review one of your games, and its mistakes will wait for you here.
puzzles-unfetched = The puzzles could not be fetched. Check the connection.
puzzles-rating = Your puzzle rating: { $rating }
puzzles-puzzle-rating = Rated { $rating }
puzzles-returned = You missed this one before.
puzzles-asked = Find the best move.
puzzles-onward = Right. Keep going.
puzzles-judging = Checking…
puzzles-wrong = That is not it.
puzzles-solved = Solved!
puzzles-shown = This is how it goes.
puzzles-refutation = The answer to it:
puzzles-left = That leaves you a win chance of { $chance }.
puzzles-chance = wins { $chance } of matches.
puzzles-solution = Solution:
puzzles-show = Show the solution
puzzles-next = Next puzzle
puzzles-theme-combination = Combination
puzzles-theme-sacrifices = Several sacrifices
puzzles-theme-long-capture = Long capture
puzzles-theme-crowning = Crowning
puzzles-theme-saving = Saving the game
puzzles-theme-endgame = Endgame
puzzles-theme-win = Forced win
puzzles-theme-vcf = Continuous fours (VCF)
puzzles-theme-vct = Continuous threats (VCT)
puzzles-theme-forbidden = Forbidden point
puzzles-theme-defence = The only defence
puzzles-theme-capture = Capture
puzzles-theme-escape = Escape
puzzles-theme-mao-de-11 = Mão de onze
puzzles-theme-answer = Answering a raise
puzzles-theme-raise = When to raise
puzzles-theme-card = Which card

## The club: accounts, ratings and quick pairing

club-title = Club
club-as-guest = You are a guest. Claim a name to keep your games and ratings, and to play from another device.
club-signed-in = Signed in as { $member }
club-claim = Claim a name
club-sign-in = Sign in
club-sign-out = Sign out
club-name = Name
club-password = Password
club-new-password = New password
club-password-help = At least 8 characters. Use one that you use nowhere else.
club-forgotten = If you have forgotten it, ask the host for a new one.
club-change-password = Change the password
club-download = Download my data
club-delete = Delete my data
club-delete-warning = Your name, ratings and games against bots are deleted for good. Games with other people stay theirs, without your name, and you resign those in play.
club-join-code = Join code
club-enter = Come in
club-ratings = Ratings
club-no-ratings = No rated game yet. Try quick pairing, or switch on “Rated” in a game's options.
club-record = Won { $wins }, drawn { $draws }, lost { $losses }
club-graph = The rating went from { $from } to { $to }.
club-leaderboard = Leaderboard
club-rating = Rating
club-provisional = A rating with a question mark rests on few games. Guests are not listed.
club-quick = Quick pairing
club-quick-help = A rated game with someone of about your strength, at 10 minutes and 5 seconds a move.
club-seeking = Looking for players…
club-nobody = Nobody has come yet. Wait on, or play a bot.
club-play-bot = Play a bot: { $bot }

## Tournaments

tournament-title = Tournaments
tournament-none = Open a tournament's link to enter it. With a claimed name you can organise one.
tournament-organise = Organise a tournament
tournament-name = Name of the tournament
tournament-system = System
tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-rounds = Rounds
tournament-pairs-help = With four seats, under Options, the entries are fixed pairs.
tournament-best-of-three = Best of three
tournament-no-show = Wait for a missing opponent
tournament-over = Finished
tournament-enter = Enter the tournament
tournament-join-pair = Pair up with { $partner }
tournament-needs-partner = needs a partner
tournament-waiting = You are in. Your next game on the page will show here.
tournament-play = Play your game
tournament-withdraw = Withdraw
tournament-withdraw-warning = A pairing that has no result yet is forfeited. Earlier results stay.
tournament-withdrawn = withdrawn
tournament-rejoin = Rejoin
tournament-organiser = Organiser
tournament-pair = Pair round { $round }
tournament-add = Add an entry
tournament-add-help = For those who play over a real board. You enter their results.
tournament-remove-entry = Take an entry out
tournament-readmit = Let an entry back in
tournament-entry = Entry
tournament-finish = End the tournament
tournament-finish-warning = No further round can be paired. Results can still be corrected.
tournament-standings = Standings
tournament-points = Points
tournament-tie-breaks = Ties are broken by the columns after the points, and then by wins.
tournament-round = Round { $round }
tournament-bye = bye
tournament-forfeit = { $score } forfeit
tournament-result-of = Result of board { $board }
tournament-game = Game { $number }
tournament-back = To the tournament
tournament-projector = For a projector
tournament-export-standings = Standings as CSV
tournament-export-results = Results as CSV
tournament-export-games = The games

## The analysis board: Truco

analysis-truco-deal = Deal
analysis-truco-blind-card = Card { $place }
analysis-truco-points = Points: { $team }
analysis-truco-leads = Who leads
analysis-truco-your-seat = Your seat
analysis-truco-pick-partners = Pick your partner's cards.
analysis-truco-pick-vira = Pick the vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Pick your last card.
       *[other] Pick your { $left } cards.
    }
analysis-truco-what-did = What did { $name } do?
analysis-truco-likely = { $name } may hold

## The review of a game

review-title = Review
review-reviewing = Reviewing
review-game = Game
review-graph = Win chance: { $name }
review-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-unjudged = No move is judged. A decision can be judged only if it was a choice, and the cards that it was made with are known.
review-luck = Skill and luck, in points of win chance
review-decisions = Skill: lost by decisions
review-deals = Luck: own cards
review-rest = Luck: hidden cards, and the others' play
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
# $fault is one of the three above. $best and $played are win chances.
review-slip = { $fault }: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }: loses 1 point
       *[other] { $fault }: loses { $count } points
    }
# A move follows each of the next two.
review-better = Better:
review-asked = Find a better move than this:
review-retry = Try again
review-judging = Let me see…
review-good = Yes, that is a good move!
review-bad = There is better than that.
review-other = The engine found another move.
review-next-slip = Next
review-reveal = Show me
review-done = Done

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Rules
rules-title = How to play { $game }
rules-wins = This wins
rules-fails = This does not win
rules-allowed = Allowed
rules-forbidden = Not allowed
rules-captures = This captures
rules-misses = This does not capture
rules-goal = The goal
rules-turn = A turn
rules-edge = The edge

## How to play: Truco

rules-truco-target = Be the first to { $points } points.
rules-truco-tricks = You get three cards. Everyone plays one, and the best takes the trick and starts the next. Two tricks win the hand.
rules-truco-pairs = Your partner sits opposite.
rules-truco-alt-trick = A 2 beats a king
rules-truco-order = The cards
rules-truco-weakest-first = From weakest to strongest: { $ranks }.
rules-truco-any-card = Play any card: you need not follow suit.
rules-truco-alt-order = One card of each rank, in order
rules-truco-by-vira = One card, the vira, is turned up. The four cards of the next rank beat all others.
rules-truco-wrap-to-fours = After 3 comes 4.
rules-truco-wrap-to-queens = After 3 comes Q.
rules-truco-suit-order = Diamonds are weakest, then spades, hearts and clubs, the zap.
rules-truco-fixed-manilhas = Four cards beat all others.
rules-truco-fixed-order = The 7 of diamonds is weakest, then the ace of spades, the 7 of hearts and the 4 of clubs, the zap.
rules-truco-alt-vira = A king is turned up, so the aces are manilhas
rules-truco-alt-fixed = The four manilhas, in order
rules-truco-ties = Ties
rules-truco-tie = If both sides’ best cards are equal, the trick is tied.
rules-truco-after-tie = The earliest trick with a winner then decides the hand. Three ties score nothing.
rules-truco-alt-tie = Two 3s of different suits tie
rules-truco-truco = Truco!
rules-truco-call = A hand is worth { $plain }. On your turn, call Truco to play for { $raised }, even as a bluff.
rules-truco-answer = The other side accepts, or folds and gives you the old stake.
rules-truco-answer-or-raise = The other side accepts, raises back, or folds and gives you the old stake.
rules-truco-alternate = No side raises twice in a row.
rules-truco-one-yes = A pair folds only if both do.
rules-truco-alt-stakes = The stakes: { $stakes }
rules-truco-face-down = Face down
rules-truco-hide = After the first trick you may play a card face down. It loses to any face-up card.
rules-truco-one-hides = Only one partner may do so in a trick.
rules-truco-alt-face-down = A face-down card loses to a queen
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = A side on { $score } looks at its cards, then plays for { $raised } or folds and gives away { $plain }.
rules-truco-partners-look = Partners see each other’s cards.
rules-truco-no-raising = Nobody may raise.
rules-truco-alt-score = A score of { $first } to { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = With both sides on { $score }, one hand decides, with no raising.
rules-truco-blind = Nobody sees a card until it is played.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Be the first to get five pieces in a row: across, down or on a slant.
rules-gomoku-five-beats-bans = Three kinds of move are forbidden to { $side }, unless they make exactly five.
rules-gomoku-alt-five = Five pieces in a slanting row
rules-gomoku-starts = { $side } starts.
rules-gomoku-place = Take turns to put a piece on any free place of the { $width }×{ $height } board.
rules-gomoku-full = A full board is a draw.
rules-gomoku-alt-turn = A third piece is put beside two others
rules-gomoku-swap2 = A fair start: Swap2
rules-gomoku-lay-three = The first player lays three pieces: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = The second picks a side, or lays two more and lets the first pick.
rules-gomoku-moves-next = Then { $side } moves.
rules-gomoku-alt-swap2 = Two pieces of one side, and one of the other
rules-gomoku-renju-opening = A fair start: { $opening }
rules-gomoku-soosyrv-three = The first player lays three stones: in the centre, in the central 3×3, and in the central 5×5. The other picks a side.
rules-gomoku-soosyrv-four = White plays anywhere, and names from one to eight offers. The other picks a side again, and Black offers that many fifth moves.
rules-gomoku-taraguchi-four = The first five stones lie in the centre, and then in the central 3×3, 5×5, 7×7 and 9×9. After each, the other player picks a side.
rules-gomoku-taraguchi-five = After the fourth stone, Black may instead stay Black and offer ten fifth moves, anywhere.
rules-gomoku-keep = White keeps one of the offers, and then plays the sixth move.
rules-gomoku-same-offers = No two offers may be symmetrical.
rules-gomoku-passing = From the seventh move a player may pass. Two passes in a row draw.
rules-gomoku-blocked = Blocked ends
rules-gomoku-blocked-fails = Five with an enemy piece at both ends does not win. One free end is enough.
rules-gomoku-alt-both-ends = Five, blocked at both ends
rules-gomoku-alt-one-end = Five, blocked at one end
rules-gomoku-edge-open = The edge of the board does not block a row.
rules-gomoku-edge-blocks = The edge of the board blocks a row, as an enemy piece does.
rules-gomoku-alt-edge = Five between the edge and an enemy piece
rules-gomoku-six = Six or more
rules-gomoku-six-wins = A longer row wins too.
rules-gomoku-six-fails = A longer row does not win. It must be exactly five.
rules-gomoku-six-always-wins = A longer row wins, even with both ends blocked.
rules-gomoku-six-wins-unblocked = A longer row wins too, unless both ends are blocked.
rules-gomoku-no-six = { $side } may not make a row of six or more.
rules-gomoku-free-side = { $side } may play anywhere, and wins with a longer row too.
rules-gomoku-alt-six = Six in a row
rules-gomoku-alt-six-blocked = Six, blocked at both ends
rules-gomoku-alt-six-for = A move that makes six for { $side }
rules-gomoku-threes = Two threes
rules-gomoku-no-threes = { $side } may not make two open threes with one move.
rules-gomoku-open-three = An open three can grow into four with room to win at both ends.
rules-gomoku-alt-threes = The place where two open threes would cross
rules-gomoku-fours = Two fours
rules-gomoku-no-fours = { $side } may not make two fours with one move.
rules-gomoku-four = A four is one move away from five.
rules-gomoku-alt-fours = The place where two fours would cross

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Capture all the enemy pieces, or leave them with no move.
rules-draughts-white-starts = White starts.
rules-draughts-black-starts = Black starts.
rules-draughts-alt-start = The start, on the dark squares of the { $side }×{ $side } board
rules-draughts-step = Move one piece. A plain piece, a man, steps one square forwards on a slant.
rules-draughts-alt-forwards = A man steps forwards
rules-draughts-alt-backwards = A man steps backwards
rules-draughts-capturing = Capturing
rules-draughts-jump = Jump over an enemy piece to the free square behind it.
rules-draughts-must-capture = If you can capture, you must, and keep jumping while you can.
rules-draughts-alt-both-jumps = A man jumps two pieces in one move
rules-draughts-alt-halfway = The man stops after the first jump
rules-draughts-backwards = Backwards
rules-draughts-also-backwards = A man captures backwards too.
rules-draughts-only-forwards = A man never captures backwards.
rules-draughts-alt-jump-back = A man jumps backwards
rules-draughts-choice = Which capture?
rules-draughts-take-most = You must take the most pieces. A king counts the same as a man.
rules-draughts-take-any = Choose any capture, even a smaller one.
rules-draughts-alt-takes-two = A man could take one piece or two, and takes two
rules-draughts-alt-takes-one = The man takes only one
rules-draughts-kings = Kings
rules-draughts-crowning = A man that stops on the far row becomes a king.
rules-draughts-kings-fly = A king slides any distance on a slant, backwards too, and captures from afar.
rules-draughts-kings-step = A king steps and jumps like a man, but backwards too.
rules-draughts-alt-flight = A king slides four squares
rules-draughts-alt-swoop = A king jumps a distant piece
rules-draughts-alt-king-step = A king steps backwards
rules-draughts-far-row = Jumping to the far row
rules-draughts-stays-man = A man that can jump on from there must do so, and stays a man.
rules-draughts-goes-on-as-king = The man is crowned at once, and goes on capturing as a king.
rules-draughts-crowned-and-stops = The man is crowned, and its move ends there.
rules-draughts-alt-stays-man = A man jumps to the far row and out again, uncrowned
rules-draughts-alt-goes-on-as-king = A man jumps to the far row, then takes a distant piece as a king
rules-draughts-alt-stops = A man jumps to the far row and stops, crowned, beside another enemy
rules-draughts-draws = Draws
rules-draughts-repetition = The same position three times is a draw.
rules-draughts-king-moves = Kings alone moving for { $moves } moves each, with no capture, is a draw.
rules-draughts-endings = Once both sides have a king, these must be won in time:
rules-draughts-two-against-one = One or two pieces against one: { $moves } moves
rules-draughts-two-against-two = Two kings against two pieces: { $moves } moves
rules-draughts-three-against-one = Three pieces against one: { $moves } moves
rules-draughts-long-diagonal = Three against one on the long diagonal: { $moves } moves
rules-draughts-three-kings = Three or more kings against one: { $moves } moves
rules-draughts-few-pieces = With no capture or crowning: { $five } moves for 4–5 pieces in all, { $seven } for 6–7

## How to play: Dots

rules-dots-most-points = Each dot that you capture is a point, and the most points win.
rules-dots-base-dot = A dot that was part of a capturing loop is worth { $points }.
rules-dots-lost-dot = Each dot that you lose costs you { $points }.
rules-dots-komi = The second player starts with a score of { $points }.
rules-dots-ends = Play until the sheet is full, or all agree to stop and count.
rules-dots-alt-goal = A loop with three enemy dots inside
rules-dots-place = Take turns to put a dot on any free crossing of the { $width }×{ $height } sheet.
rules-dots-head-start = These dots are there from the start.
rules-dots-all-prey = Every other colour is an enemy.
rules-dots-alt-first-dot = One dot, where two lines cross
rules-dots-alt-start = The starting dots, in squares of mixed colours
rules-dots-capturing = Capturing
rules-dots-surround = Surround enemy dots with a loop of your own, joined across, down or on a slant.
rules-dots-at-once = It captures at once.
rules-dots-when-you-choose = You draw it yourself, on that turn or a later one.
rules-dots-closed-for-good = Nobody plays inside it again.
rules-dots-alt-closed = Four dots closed round an enemy dot
rules-dots-alt-gap = A loop with a gap
rules-dots-edge-is-safe = The edge is no wall. A dot on it, or joined to it across or down, is safe for good.
rules-dots-alt-edge = Two dots hemmed in against the edge
rules-dots-trap = Traps
rules-dots-trap-closes = An empty loop scores nothing. But an enemy dot put inside is captured, unless that move captures too.
rules-dots-alt-trap = A dot enters an empty loop, and is captured
rules-dots-pools = Pools
rules-dots-pools-count = When you stop and count, loops that were never drawn capture too.
rules-dots-halves = Each free crossing in such a pool is worth half a point.
rules-dots-alt-pool = A pool with two free crossings, worth one point
rules-dots-rescue = Rescue
rules-dots-go-free = Surround an enemy loop: its dots are captured, and yours inside go free.
rules-dots-alt-rescue = A loop round a smaller enemy loop and its prisoner
rules-dots-grounding = Grounding
rules-dots-may-ground = When far ahead, end the game: ground instead of moving.
rules-dots-grounding-cost = Your dots that are not joined to the edge count as captured, and their prisoners go free.
rules-dots-alt-grounding = Four dots are joined to the edge, and two loose ones would be lost

## An error that has only English words

error-untranslated = { $error }

## Errors: their parts. See docs/develop/languages.md.

error-within = { $what }: { $why }
error-game = game { $number }
error-line = line { $line }
error-column = line { $line }, column { $column }
error-move = move { $number } ({ $mv })
error-choose-from = { $why }; choose from: { $choices }
error-white = White
error-black = Black
error-resignation = resignation
error-time = time
error-agreement = agreement
error-forfeit = forfeit

## Errors: the server and its tables

error-not-now = that cannot be done now
error-too-many = that is too many at once; wait a moment
error-no-such-game = there is no such game
error-unreadable-game = the game could not be read
error-table-stopped = this table has stopped
error-table-not-opened = the table could not be opened
error-tables-in-use = all { $most } tables are in use; try again later
error-database-stopped = the database has stopped
error-disk-full = the server's disk is full, so nothing more can be stored
error-disk-failing = the server's disk is failing or full
error-database-damaged = the database is damaged ({ $detail })
error-database-locked = the database cannot be opened for writing
error-database-failed = the database failed ({ $detail })
error-not-a-request = not a request ({ $detail }); reload the page
error-hello-first = say hello first; reload the page
error-banned = the host has banned you
error-muted = the host has muted you
error-club-closed = this club is closed; give its join code
error-wrong-join-code = that is not the join code
error-name-claimed = that name belongs to a member; choose another, or sign in
error-name-reserved = that name cannot be claimed
error-claimed-already = you have claimed a name already
error-password-length = a password has { $least } to { $most } characters
error-wrong-password = the name or the password is wrong
error-no-such-member = nobody has claimed that name
error-in-rated-game = finish or resign your rated game first; it is under My games
error-two-sides = that needs a game between two sides
error-rated-bot = the only bots in a rated game are the levels
error-rated-people = a rated game has one person at each screen
error-rated-position = a rated game cannot start from a position
error-members-only = claim a name first, so that the tournament stays yours
error-no-such-tournament = there is no such tournament
error-swiss-rounds = a Swiss has 1 to { $most } rounds
error-organiser-only = only the organiser can do that
error-tournament-over = the tournament is over
error-name-entered = somebody has entered under that name already
error-most-entries = a tournament takes up to { $most } entries
error-no-game-due = you have no game to play on the page now
error-all-have-met = everyone has met everyone else
error-no-such-code = no table is waiting for players under that code
error-join-first = join a table first
error-not-explained = only an engine's move in a finished hand can be opened
error-table-damaged = the stored table is damaged: { $why }
error-table-misfit = its seats do not fit its game
error-table-newer = the stored table is of version { $version }, which needs a newer Folkplay
error-seat-taken = that seat is taken
error-thinking-time = the thinking time is from { $least } to { $most } ms
error-clock = a clock is from { $least } to { $most } ms
error-increment = the increment is from { $least } to { $most } ms
error-seat-count = this game has { $wanted } seats, not { $given }
error-one-screen = a table for one screen has no open seats
error-mid-game = only a table for one screen can start in mid-game
error-too-much = that is too much to send now; try again, or with a smaller file
error-analysis-failed = the analysis has failed
error-most-moves = a game here may have up to { $most } moves
error-main-line = a game's main line may have { $most } moves at most
error-quota = written out in full, the games take over { $megabytes } MB and { $times } times the file's size; split it
error-sgf-nested = variations of variations may go { $most } deep at most
error-sgf-parts = a game may have { $most } properties and variations at most
error-name-length = a name must be 1 to { $most } characters on one line
error-message-length = a message must be 1 to { $most } characters on one line

## Errors: games, options and turns

error-unknown-game = unknown game { $text }
error-unknown-player = unknown player { $text }
error-unknown-player-of = unknown { $game } player { $text }
error-unknown-format = unknown { $game } format { $text }
error-unknown-option = unknown { $game } option { $text }
error-no-choices = { $why }; there are none
error-unknown-value = unknown value for { $option }: { $text }
error-number = { $option } is { $value }; give a number from { $least } to { $most }
error-option-empty = the option { $text } has no value; write name:key=value,key=value
error-option-twice = the option { $text } is given twice
error-option-extra = the option { $text } is one too many
error-board-limit = a board of { $size } is past the limit; each side is from { $least } to { $most }
error-not-a-size = { $text } is not a size; write 15, or WIDTHxHEIGHT with each side from { $least } to { $most }
error-off-board = { $point } is off the board, which runs from 0,0 to { $last }
error-off-board-from-1 = { $point } is off the board, which runs from 1,1 to { $last }
error-off-board-from-a1 = { $point } is off the board, which runs from a1 to { $last }
error-not-a-point = { $text } is not a point; write x,y as in 7,7, or h8
error-for-another = seat { $seat } cannot move for seat { $other }
error-over = the game is already over
error-ended = the game has ended by { $what }
error-no-such-winner = the winner is side { $side }, which this game lacks
error-deal-due = a deal is due
error-deal-due-first = a deal is due, so no seat can move
error-turn = it is the turn of seat { $due }, not { $seat }
error-turn-of-two = it is the turn of seat { $due } or { $other }, not { $seat }
error-not-a-seat = { $text } is not a seat; they are 1 to { $seats }
error-no-move = this seat has no move to make
error-other-game = this player is for another game
error-no-passing = there is no passing

## Errors: files

error-no-such-file = there is no such file
error-file-large = the file is over { $size } MB; split it
error-file-long = the file has over { $most } games; split it
error-most-games = a file here may hold up to { $most } games
error-file-damaged = the file came damaged
error-no-ballots = there is no opening of this game to draw
error-other-ballots = the list is for { $game }
error-file-binary = the file is binary, or UTF-16 with no byte order mark; save it as UTF-8 text
error-file-empty = the file is empty; it should be one of: { $formats }
error-file-unknown = the file holds no game in a known format; it should be one of: { $formats }
error-file-no-game = the file holds no game
error-not-a-record = not a record: { $why }
error-record-newer = the record is of version { $version }, which needs a newer Folkplay
error-sgf-tag = SGF cannot hold a tag named { $text }
error-pdn-tag = PDN cannot hold a tag named { $text }
error-sgf-point = { $text } is not a point; write two letters, as in cd
error-sgf-game = GM { $number } is not { $what }, which is GM[{ $proper }]
error-five-in-a-row = five in a row
error-sgf-deep = variations nest more than { $most } deep
error-sgf-too-deep = the variations nest more than { $most } deep
error-sgf-open-tree = this '(' is never closed with ')'
error-sgf-open-value = this '[' is never closed with ']'
error-sgf-expected = expected '(' or ')', found { $text }
error-sgf-expected-more = expected ';', a property, '(' or ')', found { $text }
error-sgf-value = { $text } needs a value in [brackets]

## Errors: five in a row

error-gomoku-taken = { $point } is taken; choose an empty point
error-gomoku-no-choice = { $choice } is a choice of an opening, and none is due; play a point
error-gomoku-choose = a colour is to be chosen; say { $one } or { $other }
error-gomoku-choose-of-three = a colour is to be chosen; say { $one } or { $other } or { $third }
error-gomoku-name = the number of offers is to be named; say one of name:1 to name:8
error-gomoku-zone = this stone must lie in the { $side }x{ $side } square around { $centre }
error-gomoku-same-offer = { $point } is the same offer as { $other }
error-gomoku-keep = keep one of the offers: { $offers }
error-gomoku-renju-opening = the opening { $opening } needs renju's rules, and a board of { $least } or more
error-gomoku-lib = the library is damaged
error-gomoku-lib-large = the library has over { $most } moves
error-gomoku-rif = the database is damaged: { $error }
error-no-explorer = a game of cards has no openings to explore
error-gomoku-forbidden = { $point } is forbidden to Black ({ $what }); choose another point
error-gomoku-overline = overline
error-gomoku-double-four = double four
error-gomoku-double-three = double three
error-gomoku-both-win = both sides have a winning row
error-gomoku-position = a position is rows of 0, N and B joined by /, as in 00N00/00B00/...
error-gomoku-rows = the grid has { $rows } rows, not { $height }
error-gomoku-cells = row { $row } of the grid has { $cells } cells, not { $width }
error-gomoku-cell = row { $row } of the grid has { $text }; write 0 (empty), N (black) or B (white)
error-gomoku-side = { $text } is not a side to move; write N or B
error-gomoku-grid-mover = a grid cannot say that { $what } is to move; convert to sgf
# The five after these two are their $whatFormat and $what.
error-gomoku-cannot-hold = { $format } cannot hold { $what }; convert to sgf
error-gomoku-pos-string = a pos string
error-gomoku-pos-cannot-hold = a pos string cannot hold { $what }; convert to sgf
error-gomoku-opening-list = an opening list
error-gomoku-set-up = a set-up position
error-gomoku-swap2 = a pass, or the choices of an opening
error-gomoku-no-moves = a game with no moves
error-gomoku-far-column = a move past the 26th column
error-gomoku-offsets = { $text } is not a list of dx,dy pairs
error-gomoku-offsets-misfit = { $text } does not fit a board of size { $size }
error-gomoku-offsets-short = an opening list needs two moves or more; convert to sgf
error-gomoku-psq-move = { $text } is not a move; write x,y,ms
error-gomoku-late-set-up = set-up stones must come before the first move
error-gomoku-twice = { $what } moves twice, but there is no passing; { $due } is due

## Errors: draughts

error-draughts-not-a-move = { $text } is not a move; write one like 22-18, c3-d4 or 13x15
error-draughts-not-a-square = { $text } is not a dark square; write 1 to { $last }, or a name like c3
error-draughts-several = several captures fit; write the route: { $routes }
error-draughts-no-piece = { $what } has no piece on { $square }
error-draughts-cannot-go = the piece on { $from } cannot go to { $to }
error-draughts-wrong-way = the capture does not go that way
error-draughts-most = the capture that takes the most, { $most } pieces, is compulsory
error-draughts-go-on = the capture must go on from { $square }
error-draughts-compulsory = a capture is compulsory
error-draughts-uncrowned = { $what }'s man on { $square } is on its crowning row; make it a king
error-draughts-no-pieces = the position has no pieces
error-draughts-fen-part = { $text } has no place in a FEN; write one like { $example }
error-draughts-two-pieces = { $square } holds two pieces
error-draughts-range = the range { $text } runs backwards
error-draughts-position = { $text } is not a position; write a FEN such as W:W21,K22:B1,2, or { $count } letters of P, D, p, d and -
error-draughts-which-variant = it states no GameType, and fits several variants: { $variants }; name the GAME, as in draughts:variant={ $example }
error-draughts-no-variant = it fits no variant; as { $variant } draughts
error-draughts-unsupported = { $what } is not supported; Folkplay plays 20 (International), 21 (English), 25 (Russian) and 26 (Brazilian)
error-draughts-variant = the variant { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = { $kind } draughts (GameType { $number })
error-draughts-open-variation = a variation is not closed; add its )
error-draughts-open-comment = a comment is not closed; add its { "}" }
error-draughts-stray-bracket = a ) closes no variation
error-draughts-tags = a game may have { $most } tags at most
error-draughts-words = a game may have { $most } words at most
error-draughts-deep = variations may nest { $most } deep at most
error-draughts-not-a-position = a position holds no moves and no other game; read it as a file
error-draughts-other-variant = the position is of { $stated } draughts, not { $variant }; name the GAME, as in draughts:variant={ $wanted }
error-draughts-no-fen = the position has no FEN tag
error-draughts-not-a-tag = { $text } is not a tag; write [Name "value"]

## Errors: Dots

error-dots-taken = { $point } is taken; choose a free point
error-dots-in-base = { $point } lies in a base; choose a free point
error-dots-counted = the game is counted only when all agree to stop
error-dots-no-chains = { $rules } rules capture by themselves; write no chain
error-dots-no-grounding = { $rules } rules have no grounding; rules=russian does
error-dots-after-ground = nothing may follow ground
error-dots-chain-short = a chain needs at least four dots
error-dots-chain-twice = the chain passes through { $point } twice
error-dots-chain-jumps = the chain jumps from { $from } to { $to }, which are not neighbours
error-dots-chain-crosses = the chain crosses itself between { $from } and { $to }
error-dots-chain-dead = the chain needs a live dot on { $point }
error-dots-chain-colours = the chain has two colours: the dots on { $one } and { $other } differ
error-dots-chain-empty = the chain surrounds no enemy dot to capture
error-dots-chain-owner = only the owner of a chain may declare it
error-dots-chain-shares = a chain may share only one dot with an older base inside it
error-dots-not-a-chain = { $text } is not a chain; write two letters a dot
error-dots-komi = komi is { $komi }; give a multiple of 0.5 from { $least } to { $most }
error-dots-km = KM is { $komi }; write a multiple of 0.5 from { $least } to { $most }
error-dots-for-two = { $rules } rules are for two; { $seats } seats need rules=classic
error-dots-start = start={ $start } does not fit a board of { $size }
error-dots-not-sgf = { $text } is not SGF; write set-up text such as { $example }
error-dots-has-moves = a position holds no moves; write set-up text such as { $example }
error-dots-colour = { $text } is not B or W
error-dots-set-up-twice = { $point } is set up twice
error-dots-late-set-up = set-up dots must come before the first move
error-dots-erased = AE takes dots away, but a dot never leaves
error-dots-undeclared = { $rules } rules capture by themselves, and make no base of the chain from { $point }; declared captures need RU[polish], or rules=polish for a file with no RU
error-dots-pools-twice = these pools are listed twice
error-dots-pools = pools are chains, each after a full stop
error-dots-pool-colour = the pool from { $point } is of the other colour
error-dots-two-colours = SGF has two colours; write { $seats } seats as json
# The five after this one are its $what.
error-dots-unplayed = Folkplay does not play { $rule }, where { $what }
error-dots-penalised = enclosing one's own dots is penalised
error-dots-area = area scores
error-dots-wall = the edge is a wall
error-dots-other-bases = bases form in another way
error-dots-house = an empty house becomes a base

## Errors: Truco

error-truco-not-a-card = { $text } is not a card; write a rank of 4567QJKA23 and a suit of o, e, c or p, as in 7e
error-truco-not-a-move = { $text } is not a move; write a card (7e, 7e-down, card1), raise, accept, fold or a deal
error-truco-position = { $text } is not a position; write two scores from 0 to 11 and the seat that leads (1 to { $seats }), as in 10-4/2
error-truco-deal = a deal is the vira, then three cards for each seat: { $example }
error-truco-deal-due = a deal is due, such as { $example }
error-truco-hands = a deal needs { $seats } hands, not { $given }
error-truco-vira-first = a { $mode } deal starts with the vira
error-truco-no-vira = { $mode } has no vira; write - in its place
error-truco-short-deck = the { $mode } deck has no { $card }, only Q J K A 2 3
error-truco-card-twice = { $card } is already in this deal, and the deck has one
error-truco-choose-from = { $why }; seat { $seat } may choose from: { $choices }
error-truco-no-raise = there is no raise to answer
error-truco-answer-first = an answer is due before any card
error-truco-blind-up = a blind hand is played face up
error-truco-blind-place = a blind hand is played by place
error-truco-not-held = { $card } is not in the hand
error-truco-played = card{ $place } has been played
error-truco-seen = that card is seen to be { $card }
error-truco-unseen = { $mv } only tells of a card unseen; name the card to play
error-truco-unjudged = the trick cannot be judged unless the deal names its face-up cards
error-truco-hand-not-over = the hand in play is not over
error-truco-eleven = nobody may raise while a side is one hand from winning
error-truco-no-reraise = raising back is switched off
error-truco-twelve = nothing is higher than twelve
error-truco-raise-twice = a side may not raise twice in a row
error-truco-first-up = the first trick is played face up
error-truco-one-down = only one partner may play face down in a trick
`),{language:hi}=hn,k=function(e,t){let n=new mr(e,{useIsolating:!1});n.addResource(mi),n.addResource(new fi(t),{allowOverrides:!0});let r=(e,t={})=>{let i=n.getMessage(e)?.value;if(!i)return;let a=`name`in t&&t.name===r(`you`)?`you`:`other`;return n.formatPattern(i,{who:a,...t},[])};return r}(hi,hn.source),A=(e,t)=>k(e,t)??e,gi=new Intl.NumberFormat(hi,{style:`percent`}),_i=new Intl.ListFormat(hi,{style:`short`}),vi=(e,t)=>e.toLocaleString(hi,t),yi=e=>gi.format(e),bi=e=>_i.format(e),xi=e=>({names:bi(e),count:e.length}),j={brand:`Folkplay`,pageTitle:e=>e?`${e} · Folkplay`:`Folkplay`,tagline:A(`tagline`),reconnecting:A(`reconnecting`),movePending:A(`move-pending`),moveNotPlayed:A(`move-not-played`),loading:A(`loading`),saving:A(`saving`),unstored:A(`unstored`),unfetched:A(`unfetched`),crashed:A(`crashed`),close:A(`close`),remove:A(`remove`),keep:A(`keep`),lobby:A(`lobby`),pastGames:A(`past-games`),study:A(`take-part`),play:A(`play`),gameButton:(e,t)=>A(`game-button`,{label:e,game:t}),backTo:e=>A(`back-to`,{game:e}),options:A(`options`),theGame:A(`the-game`),whoPlays:A(`who-plays`),ballots:A(`ballots`),ballotsHelp:A(`ballots-help`),noBallots:A(`ballots-none`),levelBallots:A(`ballots-level`),listedBallots:A(`ballots-list`),screenUnfetched:A(`screen-unfetched`),reload:A(`reload`),noAnswer:A(`no-answer`),club:A(`club-title`),rated:A(`rated`),ratedHelp:A(`rated-help`),guest:A(`guest`),rating:({rating:e,provisional:t})=>`${e}${t?`?`:``}`,toTournament:A(`tournament-back`),fineTuning:A(`fine-tuning`),seat:(e,...t)=>[A(`seat`,{seat:e}),...t].filter(Boolean).join(` · `),playedBy:A(`played-by`),person:A(`person`),openSeat:A(`open-seat`),access:A(`access`),accesses:{screen:A(`access-screen`),private:A(`access-private`),public:A(`access-public`)},accessHelp:{screen:A(`access-screen-help`),private:A(`access-private-help`),public:A(`access-public-help`)},clock:A(`clock`),noClock:A(`no-clock`),timeControl:({start_ms:e,increment_ms:t})=>A(`time-control`,{minutes:e/6e4,seconds:t/1e3}),name:A(`name`),yourName:A(`your-name`),you:A(`you`),player:e=>A(`numbered-player`,{seat:e}),thinkingTime:A(`thinking-time`),seconds:e=>A(`seconds`,{seconds:e/1e3}),pace:A(`pace`),paces:{relaxed:A(`pace-relaxed`),normal:A(`pace-normal`),brisk:A(`pace-brisk`),instant:A(`pace-instant`)},position:A(`position`),start:A(`start`),openTable:A(`open-table`),allGames:A(`all-games`),goneTitle:A(`gone-title`),goneWhy:A(`gone-why`),offers:{undo:A(`offer-undo`),hint:A(`offer-hint`),stop:A(`offer-stop`),resign:A(`offer-resign`),pause:A(`offer-pause`),resume:A(`offer-resume`),hurry:A(`offer-hurry`),rematch:A(`offer-rematch`)},nextMatch:A(`next-match`),count:A(`count`),accept:A(`accept`),decisionOf:e=>A(`decision-of`,{name:e}),confirmResign:(e,t)=>({title:A(`resign-title`,{name:e}),warning:A(`resign-warning`,{sides:t}),yes:A(`resign-yes`)}),confirmDraw:(e,t)=>({title:A(`draw-title`,{name:e}),warning:A(`draw-warning`,{other:t}),yes:A(`draw-yes`)}),confirmCount:(e,t)=>({title:A(`count-title`),warning:A(`count-warning`,{forecast:e,others:bi(t),people:t.length}),yes:t.length>0?A(`count-agree`):A(`count-offer`)}),stopOffers:{made:(e,t)=>A(`stop-made`,{...xi(e),stop:t}),pending:(e,t)=>A(`stop-pending`,{...xi(e),stop:t}),early:(e,t)=>A(`stop-early`,{...xi(e),stop:t}),declined:(e,t)=>A(`stop-declined`,{...xi(e),stop:t})},stop:e=>A(e?`stop-count`:`stop-draw`),wouldWin:(e,t)=>e===null?A(`would-win-you`,{lead:t??0}):A(`would-win`,{name:e,lead:t??0}),wouldDraw:A(`would-draw`),keepPlaying:A(`keep-playing`),history:A(`history`),clockOf:e=>A(`clock-of`,{name:e}),away:A(`away`),stoodIn:A(`stood-in`),member:(e,t)=>t?A(`with-stand-in`,{name:e}):e,tally:(e,t)=>A(`tally`,{wins:e.map(([e,t])=>`${e} ${t}`).join(` · `),draws:t}),progress:(e,t)=>e<t?A(`progress`,{done:e,goal:t}):A(`progress-done`,{done:e}),team:bi,yourTurn:A(`your-turn`),toPlay:e=>A(`to-play`,{name:e}),thinking:e=>A(`thinking`,{name:e}),paused:A(`paused`),seekingHint:A(`seeking-hint`),passTo:e=>A(`pass-to`,{name:e}),reveal:A(`reveal`),revealWhen:A(`reveal-when`),youWin:A(`you-win`),wins:(e,t)=>A(`wins`,{team:e,size:t}),draw:A(`draw`),reasons:{board:A(`reason-board`),resignation:A(`reason-resignation`),time:A(`reason-time`),agreement:A(`reason-agreement`),forfeit:A(`reason-forfeit`)},resigned:e=>A(`resigned`,{name:e}),first:A(`first`),previous:A(`previous`),next:A(`next`),last:A(`last`),ply:A(`ply`),plyOf:(e,t)=>`${e} / ${t}`,zoomIn:A(`zoom-in`),zoomOut:A(`zoom-out`),zoomFit:A(`zoom-fit`)},Si=e=>e.charAt(0).toUpperCase()+e.slice(1),Ci=e=>e.normalize(`NFD`).replace(/\p{M}/gu,``).replaceAll(` `,`-`).toLowerCase(),wi={title:e=>[`game-${Ci(e)}`],summary:e=>[`game-${Ci(e)}-summary`],option:e=>[`option-${e}`],optionAbout:(e,t)=>[`option-${e}-${t}-about`,`option-${t}-about`],choice:(e,t)=>[`choice-${e}-${t}`,`choice-${t}`],player:e=>[`player-${e}`],playerAbout:(e,t)=>[`player-${e}-${t}-about`,`player-${t}-about`]};function Ti({code:e,arguments:t},n){let r={};for(let[e,i]of Object.entries(t))r[e]=typeof i==`string`?i:Ti(i,n);return n(`error-${e}`,r)??e}var Ei=`A bot of this server's own`,ea=e=>e.map(e=>k(e)).find(Boolean),ta={language:A(`language`),error:e=>Si(Ti(e,k)),title:e=>ea(wi.title(e))??e,summary:(e,t)=>ea(wi.summary(e))??t,option:e=>ea(wi.option(e))??Si(e.replaceAll(`-`,` `)),optionAbout:(e,t,n)=>ea(wi.optionAbout(e,t))??n,choice:(e,t)=>ea(wi.choice(e,t))??(/^\d+\.\d+$/.test(t)?vi(+t):Si(t)),player:e=>ea(wi.player(e))??Si(e),playerAbout:(e,t,n)=>n===Ei?A(`own-bot`):ea(wi.playerAbout(e,t))??n},[na,ra]=[{colour:`white`},{colour:`black`}],ia={title:A(`analysis-title`),game:A(`analysis-game`),fromTheStart:A(`analysis-from-the-start`),setUp:A(`analysis-set-up`),paste:A(`analysis-paste`),open:A(`analysis-open`),openFile:A(`analysis-open-file`),reading:A(`analysis-reading`),unreadable:A(`analysis-unreadable`),tooLarge:e=>A(`analysis-too-large`,{megabytes:e}),refused:ta.error,found:(e,t)=>A(`analysis-found`,{found:String(e),all:String(t)}),player:A(`analysis-player`),event:A(`analysis-event`),versus:(e,t)=>A(`past-versus`,{one:e,other:t}),won:e=>A(`analysis-won`,{name:e}),plies:e=>A(`analysis-plies`,{count:e}),openGame:e=>A(`analysis-open-game`,{number:String(e)}),more:A(`analysis-more`),recent:A(`analysis-recent`),removeTitle:A(`analysis-remove-title`),removeWarning:A(`analysis-remove-warning`),pieces:A(`analysis-pieces`),clear:A(`analysis-clear`),toMove:A(`analysis-to-move`),editHelp:A(`analysis-edit-help`),white:A(`analysis-white`),black:A(`analysis-black`),draughtsmen:{w:Si(A(`draughts-man`,na)),W:Si(A(`draughts-king`,na)),b:Si(A(`draughts-man`,ra)),B:Si(A(`draughts-king`,ra))},analyse:A(`analysis-analyse`),engine:A(`analysis-engine`),depth:e=>A(`analysis-depth`,{depth:e}),deeper:A(`analysis-deeper`),stop:A(`analysis-stop`),speed:e=>A(`analysis-speed`,{nodes:vi(e,{notation:`compact`,maximumSignificantDigits:2})}),fromTables:A(`analysis-from-tables`),engineSettings:A(`analysis-engine-settings`),endless:A(`analysis-endless`),lines:A(`analysis-lines`),allLines:A(`analysis-all-lines`),threads:A(`analysis-threads`),hash:A(`analysis-hash`),megabytes:e=>vi(e,{style:`unit`,unit:`megabyte`}),bestLines:A(`analysis-best-lines`),percent:yi,proven:e=>[A(`analysis-loses`),A(`analysis-draws`),A(`analysis-wins`)][2*e]??``,often:e=>A(`analysis-often`,{share:yi(e)}),annotate:A(`analysis-annotate`),comment:A(`analysis-comment`),glyph:e=>A(`analysis-glyph-${e}`),draw:A(`analysis-draw`),drawHelp:A(`analysis-draw-help`),erase:A(`analysis-erase`),numbered:A(`analysis-numbered`),moves:A(`analysis-moves`),noMoves:A(`analysis-no-moves`),playOn:A(`analysis-play-on`),edit:A(`analysis-edit`),promoteToMain:A(`analysis-make-main`),deleteNode:A(`analysis-prune`),undoDelete:A(`analysis-undo-prune`),noStorage:A(`analysis-no-storage`),unstored:A(`analysis-unstored`),share:A(`analysis-share`),shareHelp:A(`analysis-share-help`),lossy:e=>A(`analysis-lossy`,{formats:e.join(`, `).toUpperCase()}),leftEnding:A(`analysis-left-ending`)},aa=Symbol.for(`pv`),oa=0;function M(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:aa,__v:--oa,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}var sa=1e4,ca={current:null};function la(){return M(`div`,{ref:ca,class:`unseen`,"aria-live":`polite`})}function ua(e){if(!ca.current)return;let t=ca.current.appendChild(document.createElement(`p`));t.textContent=e,setTimeout(()=>t.remove(),sa)}function da(e,t){nt(()=>{if(!e)return;let t=setTimeout(()=>ua(e));return()=>clearTimeout(t)},[e,t])}function fa({table:e,text:t,...n}){return da(t,e.moves.length),M(`p`,{role:`status`,"aria-live":`off`,...n,children:t})}function N(e,t){return[e,...Object.keys(t).filter(e=>t[e])].join(` `)}var pa={arrow:`M5 19 19 5M10 5h9v9`,away:`M12 19h.01M8 15a6 6 0 0 1 8 0M4 10.5a12 12 0 0 1 16 0M5 4l14 16`,back:`M14.5 5.5 8 12l6.5 6.5`,bot:`M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4M9 12.5v2M15 12.5v2`,chart:`M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3`,check:`m5 12.5 4.5 4.5L19 7.5`,clock:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2`,close:`M6 6l12 12M18 6 6 18`,copy:`M9 9h11v11H9ZM5 15H4V4h11v1`,download:`M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14`,equal:`M6 9h12M6 15h12`,eye:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0`,first:`M6 5.5v13M17.5 5.5 11 12l6.5 6.5`,fit:`M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5`,flip:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM5 20 19 4`,ground:`M12 4v9M4 13h16M7.5 17h9M10.5 21h3`,hint:`M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4`,hurry:`M5 5.5 11.5 12 5 18.5M12.5 5.5 19 12l-6.5 6.5`,last:`M18 5.5v13M6.5 5.5 13 12l-6.5 6.5`,loop:`M8 4.5h8l5 7.5-5 7.5H8L3 12ZM8 13l4-4M12 15l4-4`,minus:`M5 12h14`,next:`M9.5 5.5 16 12l-6.5 6.5`,options:`M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0`,pause:`M8 5v14M16 5v14`,pen:`m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4`,people:`M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 19.5c1-6 12-6 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.3c2 .7 3.2 2.1 3.5 4.2`,person:`M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c1-6.5 14-6.5 15 0`,plus:`M5 12h14M12 5v14`,puzzle:`M4 8h4a3 3 0 1 1 5 0h4v4a3 3 0 1 1 0 5v4H4Z`,rematch:`M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5`,remove:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5`,resign:`M6 21V4c5-3 8 3 13 0v9c-5 3-8-3-13 0`,resume:`M7 4.5v15L19 12Z`,rules:`M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13`,send:`M4 4.5 21 12 4 19.5 7 12ZM7 12h6`,settings:`M10.2 3h3.6l.5 2.6 2.1 1.2 2.5-.9 1.8 3.2-2 1.7v2.4l2 1.7-1.8 3.2-2.5-.9-2.1 1.2-.5 2.6h-3.6l-.5-2.6-2.1-1.2-2.5.9-1.8-3.2 2-1.7v-2.4l-2-1.7 1.8-3.2 2.5.9 2.1-1.2ZM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0`,stop:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 10h6M9 14h6`,trophy:`M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8`,turn:`M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4`,undo:`M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3`};function P({name:e}){return M(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:M(`path`,{d:pa[e]})})}function ma({icon:e,label:t,variant:n,off:r=!1,onClick:i}){return M(`button`,{class:`button ${n??``}`,autofocus:n===`primary`,"aria-label":t,title:t,"aria-disabled":r,onClick:r?void 0:i,children:M(P,{name:e})})}var ha=1.5;function ga({camera:e}){return M(`div`,{class:`zoom-buttons`,children:[{icon:`minus`,label:j.zoomOut,on:e.canZoomOut,run:()=>e.zoom(1/ha)},{icon:`plus`,label:j.zoomIn,on:e.canZoomIn,run:()=>e.zoom(ha)},{icon:`fit`,label:j.zoomFit,on:e.canZoomOut,run:e.fit}].map(({icon:e,label:t,on:n,run:r})=>M(ma,{icon:e,label:t,variant:`bare`,off:!n,onClick:r},e))})}var _a=8,va=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),ya=(e,t)=>({x:(e.x+t.x)/2,y:(e.y+t.y)/2}),ba=class{pointers=new Map;tapping=!1;press(e,t){this.pointers.set(e,t),this.tapping=this.pointers.size===1}move(e,t){let n=this.pointers.get(e);if(!n||this.tapping&&va(n,t)<_a)return null;this.tapping=!1,this.pointers.set(e,t);let r=[...this.pointers].find(([t])=>t!==e)?.[1];if(!r)return{from:n,to:t,factor:1};let i=va(t,r)/Math.max(1,va(n,r));return{from:ya(n,r),to:ya(t,r),factor:i}}release(e){let t=this.pointers.get(e);return this.pointers.delete(e),t&&this.tapping?t:null}},xa=.002,Sa=32;function Ca(e){let{left:t,top:n}=e.currentTarget.getBoundingClientRect();return{x:e.clientX-t,y:e.clientY-n}}function wa(e){let{camera:t,label:n,keysHelp:r,onKeyDown:i,onTap:a,onHover:o,children:s}=e,[c]=D(()=>new ba),{x:l,y:u,width:d,height:f}=t.visible;return M(`div`,{ref:t.ref,class:`viewport`,role:`application`,"aria-label":r,tabIndex:0,"data-play":!0,onKeyDown:i,onPointerDown:e=>{e.button===0&&(e.currentTarget.setPointerCapture(e.pointerId),c.press(e.pointerId,Ca(e)))},onPointerMove:e=>{let n=c.move(e.pointerId,Ca(e));n&&t.drag(n.from,n.to,n.factor),e.pointerType===`mouse`&&o(n?null:Ca(e))},onPointerUp:e=>{let t=c.release(e.pointerId);t&&a(t,e.pointerType!==`mouse`)},onPointerCancel:e=>c.release(e.pointerId),onPointerLeave:()=>o(null),onWheel:e=>{e.preventDefault();let n=e.deltaY*(e.deltaMode===0?1:Sa);t.zoom(Math.exp(-n*xa),Ca(e))},children:M(`svg`,{role:`img`,"aria-label":n,viewBox:`${l} ${u} ${d} ${f}`,children:s})})}var Ta={drawings:[],from:null,draw:null,isNumbered:!1},Ea=ge(Ta),eo=.44;function to({from:e,to:t}){let[n,r]=[t.x-e.x,t.y-e.y],[i,a]=[Math.hypot(n,r),Math.atan2(r,n)*180/Math.PI],o=`translate(${e.x} ${e.y}) rotate(${a})`;return i===0?M(`circle`,{r:eo,transform:o}):M(`path`,{d:`M0-.07H${i-.4}v-.17l.4.24-.4.24v-.17H0z`,transform:o})}function no({centreOf:e}){let{drawings:t,from:n}=ot(Ea),r=n===null?[]:[{from:n,to:n,colour:`begun`}];return[...t,...r].map(({colour:t,...n},r)=>{let[i,a]=[e(n.from),e(n.to)];return i&&a&&M(`g`,{class:`drawing`,"data-colour":t,children:M(to,{from:i,to:a})},r)})}var ro={lines:[]},io=ge(ro),F=1.2,ao=({width:e,height:t})=>({width:e-1+2*F,height:t-1+2*F});function I(e){let[t=0,n=0]=e.split(`,`).map(Number);return{x:t,y:n}}var oo=({x:e,y:t})=>`${e},${t}`,so=({width:e,height:t},{x:n,y:r})=>n>=0&&r>=0&&n<e&&r<t,co=ge(0),lo=(e,{x:t,y:n})=>({x:t,y:e===0?n:e-n});function uo(){let e=ot(co);return t=>lo(e,t)}function L(e){let{x:t,y:n}=uo()(I(e.move));return M(`g`,{class:e.class,"data-point":e.move,transform:`translate(${t},${n})`,children:e.children})}var fo=e=>/^\d+,\d+/.exec(e??``)?.[0];function po({move:e,kind:t,text:n}){let r=fo(e);return r===void 0?null:M(L,{move:r,class:`advised ${t}`,children:[M(`circle`,{r:t===`then`?.3:.46}),M(`text`,{transform:`scale(0.01)`,children:n})]})}function mo(){let{lines:e,wrong:t}=ot(io);return M(`g`,{"aria-hidden":`true`,children:[(e[0]?.moves.slice(1,5)??[]).map((e,t)=>M(po,{move:e,kind:`then`,text:t+2},e)),e.map(({moves:e,value:t},n)=>M(po,{move:e[0],kind:n===0?`best`:`other`,text:t===1?`★`:Math.min(99,Math.round(100*t))},n)),M(po,{move:t,kind:`wrong`,text:`?`})]})}var ho={board:(e,t)=>A(`board-size`,{width:e,height:t}),keys:A(`board-keys`),confirm:e=>A(`board-confirm`,{point:e}),hint:e=>A(`board-hint`,{move:e})};function go({move:e,size:t}){let{x:n,y:r}=uo()(I(e));return M(L,{move:e,class:`aim`,children:[M(`path`,{d:`M${-n-.5} 0h${t.width}M0 ${-r-.5}v${t.height}`}),M(`rect`,{x:-.55,y:-.55,width:1.1,height:1.1,rx:.2})]})}function _o({size:e,aim:t,hinted:n,children:r}){return M(wa,{camera:t.camera,label:ho.board(e.width,e.height),keysHelp:ho.keys,...t.handlers,children:M(`g`,{transform:`translate(${F} ${F})`,children:M(co.Provider,{value:t.topRow,children:[r,M(mo,{}),M(no,{centreOf:e=>lo(t.topRow,I(e))}),n&&M(L,{move:n,class:`hinted-point`,children:M(`circle`,{r:.4})}),t.aimed&&M(go,{move:t.aimed,size:e})]})})})}var vo=`ground`,R=e=>e.board;function yo(e){let[t=``,...n]=e.split(`/`);return{head:t,point:t.includes(`,`)?t:null,chains:n.map(e=>e.split(`;`))}}var bo=(e,t)=>[e,...t.map(e=>e.join(`;`))].join(`/`);function xo(e){let t=new Map;for(let{point:n,chains:r}of e.map(yo))n!==null&&!t.get(n)?.length&&t.set(n,r);return t}var So=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>e===`.`?[]:[{point:oo({x:n,y:t}),seat:Number(e)}])),Co=e=>So(e.dots).map(t=>({...t,captured:!To(e,t.point,t.seat)})),wo=({loose:e,seat:t})=>So(e).flatMap(e=>e.seat===t?[e.point]:[]);function To({dots:e,holders:t},n,r){let{x:i,y:a}=I(n);return[e,t].every(e=>e[a]?.[i]===String(r))}function Eo(e){let{margin:t,ending:n}=R(e);return e.seats.length===2&&(!e.result||n!==null)&&t!==0?Math.abs(t):null}var es=e=>A(`dots-given-up`,{count:e}),ts=e=>`${e<0?`−`:`+`} ${vi(Math.abs(e))}`,ns=e=>e===0?``:` ${ts(e)}`,z={...ho,subtitle:({rules:e=``})=>k(`dots-rules-${e}`)??e,rules:{classic:A(`dots-classic`),russian:A(`dots-russian`),polish:A(`dots-polish`)},noMoves:{classic:A(`dots-no-moves-classic`),russian:A(`dots-no-moves-russian`),polish:A(`dots-no-moves-polish`)},positionHelp:A(`dots-position-help`),move:e=>k(`dots-move-${e}`)??Si(e),pen:e=>A(`dots-pen-${e}`),komi:ns,score:e=>e.join(` : `),lead:e=>A(`dots-lead`,{lead:e}),canCapture:A(`dots-can-capture`),capture:A(`dots-capture`),redraw:A(`dots-redraw`),decline:A(`dots-decline`),howToRedraw:A(`dots-how-to-redraw`),back:A(`dots-back`),cancel:A(`dots-cancel`),previewGrounding:A(`dots-weigh-grounding`),ground:A(`dots-ground`),groundingCost:(e,t)=>{let n={dots:es(e),margin:Math.abs(t)};return A(t===0?`dots-grounding-draws`:t>0?`dots-grounding-wins`:`dots-grounding-loses`,n)},hintGround:A(`dots-hint-ground`),grounded:(e,t)=>A(`dots-grounded`,{name:e,dots:es(t)}),offered:(e,t)=>A(`dots-offered`,{offer:e,forecast:t}),full:A(`dots-full`),counted:A(`dots-counted`),rounded:e=>A(`dots-rounded`,{name:e}),finalCount:A(`dots-final-count`),sum:(e,t,n)=>A(`dots-sum`,{captured:e,free:t,komi:ns(n),total:e+t/2+n})};function rs({table:e,play:t,input:n}){let{draft:r}=n,i={label:z.cancel,icon:`close`,run:n.cancel},a={label:z.previewGrounding,icon:`ground`,run:n.previewGrounding},o=e.legal.includes(`ground`)?[a]:[];if(!r)return o;if(r.kind===`ground`)return[{...a,label:z.ground,primary:!0,run:()=>t(vo)},i];let{point:s,chains:c}=r,l={primary:!0,run:()=>t(bo(s,c))},u={...l,label:z.capture,icon:`loop`};if(r.kind===`redrawn`){let e=c.length===0;return[{...u,disabled:e},{label:z.back,icon:`undo`,run:n.stepBack,disabled:e},i]}return c.length===0?[{...l,label:z.confirm(s),icon:`check`},...o]:[u,{label:z.redraw,icon:`pen`,run:()=>n.redraw(s)},{label:z.decline,icon:`check`,run:()=>t(s)}]}function is(e){return rs(e).map(({label:t,icon:n,run:r,primary:i=!1,disabled:a})=>M(`button`,{class:N(`button`,{primary:i}),disabled:a,onClick:()=>{r(),e.input.aim.camera.ref.current?.focus({preventScroll:!0})},children:[M(P,{name:n}),t]},t))}var B=e=>k(`gomoku-colour-${e.toLowerCase()}`)??e,as={swap2:`Swap2`,soosyrv8:`Soosyrv-8`,taraguchi10:`Taraguchi-10`},V={...ho,subtitle:({rules:e=``,edge:t,opening:n=``,"closed-overline":r})=>[r===`fails`?A(`gomoku-overline-fails`):k(`gomoku-rules-${e}`)??e,...t===`blocks`?[A(`gomoku-edge-blocks`)]:[],...n in as?[as[n]]:[]].join(` · `),blockedEnds:A(`gomoku-blocked-ends`),lay:e=>A(`gomoku-lay`,{stones:e}),pick:e=>A(`gomoku-pick`,{colour:B(e)}),opening:A(`option-opening`),duty:function(e,t){return e.kind===`lay`?e.zone===null?A(`gomoku-lay`,{stones:1}):A(`gomoku-zone`,{side:e.zone}):A(`gomoku-duty-${e.kind}`,{left:t})},offers:e=>A(`gomoku-offers`,{count:e}),offer:e=>A(`gomoku-offer`,{point:e}),pass:A(`gomoku-pass`),passed:A(`gomoku-passed`),did:(e,t)=>A(`gomoku-did`,{name:e,what:t}),choose:e=>e?A(`gomoku-choose`,{colour:B(e)}):A(`gomoku-add-two`),chose:(e,t)=>t?A(`gomoku-chose`,{name:e,colour:B(t)}):A(`gomoku-chose-two`,{name:e}),forbidden:e=>A(`gomoku-forbidden`,{point:e}),failed:e=>A(`gomoku-failed-${e}`),laysThree:A(`gomoku-lays-three`),picksColour:A(`gomoku-picks-colour`),noMoves:A(`gomoku-no-moves`),positionHelp:A(`gomoku-position-help`)},H={newGame:A(`announce-new-game`),backTo:e=>A(`announce-back-to`,{move:e}),backToStart:A(`announce-back-to-start`),played:(e,t)=>A(`announce-played`,{name:e,move:t}),empty:e=>A(`announce-empty`,{point:e}),placed:(e,t,n)=>A(`announce-placed`,{name:e,colour:B(t),point:n}),stone:(e,t)=>A(`announce-stone`,{point:e,colour:B(t)}),moved:(e,t,n)=>A(`announce-moved`,{name:e,from:t,to:n}),jumped:(e,t,n,r)=>A(`announce-jumped`,{name:e,from:t,to:n,squares:r}),crowned:e=>A(`announce-crowned`,{square:e}),captured:(e,t)=>A(`announce-captured`,{name:e,score:t}),dot:(e,t)=>A(`announce-dot`,{point:e,name:t}),capturedDot:(e,t)=>A(`announce-captured-dot`,{point:e,name:t}),inBase:(e,t)=>A(`announce-in-base`,{point:e,name:t}),chainAt:e=>A(`announce-chain-at`,{point:e}),chainClosed:A(`announce-chain-closed`),vira:e=>A(`announce-vira`,{card:e}),dealt:e=>A(`announce-dealt`,{cards:e})},U=(e,t)=>e.seats[t-1]?.name??``,os=(e,t)=>e.seats[t-1]?.side??t,ss=(e,t)=>e.seats.filter(e=>e.side===t),cs=({moves:e,seats:t},n)=>e.some(({seat:e,stand_in:r})=>r&&t[(e??0)-1]===n);function ls(e,t,n=e=>e.name){let r=ss(e,t).sort((e,t)=>Number(t.yours)-Number(e.yours));return j.team(r.map(n))}var us=e=>e.seats.filter(({yours:e})=>e),ds=e=>[...new Set(e.seats.map(({side:e})=>e))];function fs(e){let[t,n]=us(e);return t&&!n?t.side:null}var ps=({room:e,seats:t})=>e?.proposal?.declined_by===null&&e.proposal.awaited.some(e=>t[e-1]?.yours);function ms(e){if(e.result)return``;if(e.paused)return j.paused;if(e.hinting)return j.seekingHint;if(e.stop){let t=e.seats.flatMap(({name:e,player:t})=>t===null?[]:[e]);return j.stopOffers[e.stop](t,j.stop(e.count!==null))}let t=e.seats[(e.viewer??0)-1]?.yours&&fs(e)!==null;if(e.legal.length>0&&t)return j.yourTurn;let n=e.turn.find(t=>t===e.viewer)??e.turn[0];if(n===void 0)return``;let r=e.seats[n-1];return(r?.player||r?.thinking?j.thinking:j.toPlay)(U(e,n))}function hs(e,t){let n=e.count?.winner??null;return n===null?j.wouldDraw:j.wouldWin(n===fs(e)?null:ls(e,n),t)}function gs(e,{winner:t}){if(t===null)return j.draw;let n=us(e).some(t=>cs(e,t));if(t===fs(e)&&!n)return j.youWin;let r=ls(e,t,t=>j.member(t.name,cs(e,t)));return j.wins(r,ss(e,t).length)}var _s=(e,{reason:t})=>e.resigned===null?j.reasons[t]:j.resigned(U(e,e.resigned));function vs(e){let t=t=>ss(e,t)[0]?.wins??0;return j.tally(ds(e).map(n=>[ls(e,n),t(n)]),e.draws)}var ys=e=>e.length>1&&e[0]===e.at(-1),bs=e=>e.find(e=>!ys(e))??[];function xs(e,t){let n=bs(e);if(t===n.at(-1))return Ss(e);let r=n.indexOf(t),i=r>0||r===0&&n.length<3;return[...e.filter(ys),i?n.slice(0,r+1):[...n,t]]}function Ss(e){let t=e.at(-1)?.slice(0,-1)??[];return[...e.slice(0,-1),...t.length>0?[t]:[]]}var Cs=e=>e.replace(`,`,`, `),ws=(e,t)=>{let{bases:n,score:r}=R(e),{seat:i,move:a=``}=e.moves[t]??{},{point:o}=yo(a);if(!i||o===null)return[];let s={text:H.played(U(e,i),Cs(o)),sound:`dot`},c=n.find(e=>e.ply===t+1);return c?[s,{text:H.captured(U(e,c.seat),z.score(r)),sound:`capture`}]:[s]};function Ts(e,t){let{dots:n,holders:r}=R(e),{x:i,y:a}=I(t),[o,s]=[n,r].map(e=>Number(e[a]?.[i])),c=Cs(t);return o?(o===s?H.dot:H.capturedDot)(c,U(e,o)):s?H.inBase(c,U(e,s)):H.empty(c)}var Es=[`M-.25 0a.25.25 0 1 0 .5 0 .25.25 0 1 0-.5 0`,`M0-.31.31 0 0 .31-.31 0Z`,`M0-.31.3.22H-.3Z`,`M-.23-.23.23.23M.23-.23-.23.23`];function ec({seat:e}){return M(`path`,{class:`nib`,"data-pen":e,d:Es[e-1]})}function tc({seat:e}){return M(`svg`,{class:`dot-icon`,viewBox:`-0.4 -0.4 0.8 0.8`,"aria-hidden":`true`,children:M(ec,{seat:e})})}var nc=[45,-45,90,0];function rc({seat:e,chain:t,class:n}){let r=st(),i=t.join(` `);return M(`g`,{class:`loop ${n}`,"data-pen":e,children:[M(`pattern`,{id:r,width:.236,height:1,patternUnits:`userSpaceOnUse`,patternTransform:`rotate(${nc[e-1]??0})`,children:M(`rect`,{width:.05,height:1})}),M(`polygon`,{class:`shading`,points:i,fill:`url(#${r})`}),M(`polygon`,{class:`outline`,points:i})]})}function ic({seat:e,draft:t}){let n=t.kind===`dot`,r=n?t.chains:t.chains.filter(ys),i=n?[]:bs(t.chains);return M(`g`,{"data-pen":e,children:[r.map((t,n)=>M(rc,{seat:e,chain:t,class:`drafted`},n)),M(`polyline`,{class:`trace`,points:i.join(` `)}),[...new Set([...i.slice(0,1),...i.slice(-1)])].map(e=>M(L,{move:e,class:`trace-end`,children:M(`circle`,{r:.42})},e)),M(L,{move:t.point,class:n?`ghost`:`placed`,children:M(ec,{seat:e})})]})}function ac({table:e,input:t}){let{count:n,grounding:r,ending:i}=R(e),{draft:a,hovered:o,seat:s}=t,c=i===`agreed`||e.stop===`made`?n?.pools:[],l=(i===`grounded`||a?.kind===`ground`)&&r?wo(r):[];return M(b,{children:[c?.map(({seat:e,chain:t},n)=>M(rc,{seat:e,chain:t,class:`pool`},n)),l.map(e=>M(L,{move:e,class:`loose`,children:M(`circle`,{r:.52})},e)),a&&a.kind!==`ground`&&M(ic,{seat:s,draft:a}),!a&&o!==null&&M(L,{move:o,class:`ghost`,children:M(ec,{seat:s})})]})}function oc(e,t){let n=Object.entries(t).map(e=>e.join(`=`));return n.length>0?`${e}:${n.join(`,`)}`:e}function sc(e){let[t=``,...n]=e.split(/[:,]/);return{name:t,options:Object.fromEntries(n.map(e=>e.split(`=`)))}}var cc=({name:e,game:t})=>oc(e,sc(t).options),lc=ge(!0),uc=ge(!1);function dc(e){let t=ot(lc),n=at(()=>performance.now(),[e]),r=at(()=>t?null:performance.now(),[t]),[,i]=D({}),a=e.running?Math.max(0,(r??performance.now())-n):0,o=Math.max(0,e.ms-a);return nt(()=>{if(!e.running||!t||o===0)return;let n=setTimeout(()=>i({}),o%1e3+1);return()=>clearTimeout(n)}),Math.ceil(o/1e3)}var fc=20;function pc({left:e,label:t}){let n=dc(e),r=ot(lc);return M(`span`,{class:N(`clock`,{running:e.running&&r,frozen:!r,low:n<=fc}),role:`timer`,"aria-label":t,children:[Math.floor(n/60),`:`,String(n%60).padStart(2,`0`)]})}function mc({icon:e,label:t}){return M(`small`,{role:`img`,"aria-label":t,title:t,children:M(P,{name:e})})}function hc({table:e,seat:t,children:n}){let r=e.seats[t-1];if(!r)return null;let{name:i,player:a,thinking:o,side:s,presence:c,clock:l,badge:u}=r,d=e.room!==null&&a===null&&u?.member===null,f=[u?.rating&&j.rating(u.rating),d&&j.guest].filter(Boolean).join(` `),p=!e.result&&e.turn.includes(t);return M(`div`,{class:N(`nameplate`,{due:p,thinking:o}),"data-side":s,"aria-current":p,children:[n,M(`div`,{class:`who`,children:[M(`b`,{children:i}),f&&M(`span`,{class:`marks`,children:f})]}),a!==null&&M(`small`,{title:a,children:[M(P,{name:`bot`}),M(`span`,{children:ta.player(sc(a).name).toLowerCase()})]}),c.type===`away`&&M(mc,{icon:`away`,label:j.away}),c.type===`stood-in`&&M(mc,{icon:`bot`,label:j.stoodIn}),l&&M(pc,{left:l,label:j.clockOf(i)})]})}function gc({table:e,badge:t}){return M(`div`,{class:`rivals`,"data-seats":e.seats.length,children:e.seats.map((n,r)=>M(hc,{table:e,seat:r+1,children:t(r+1)},r))})}var _c=2,vc=(e,t)=>t===_c?R(e).komi:0;function yc({table:e}){let{score:t}=R(e);return M(gc,{table:e,badge:n=>M(b,{children:[M(tc,{seat:n}),M(`span`,{class:`captures`,"data-pen":n,children:[M(`strong`,{children:t[n-1]},t[n-1]),z.komi(vc(e,n))]})]})})}function bc({table:e}){let{count:t}=R(e);return M(`ul`,{class:`final-count`,"aria-label":z.finalCount,children:t?.dots.map((n,r)=>M(`li`,{children:[M(tc,{seat:r+1}),M(`b`,{children:U(e,r+1)}),z.sum(n,t.free[r]??0,vc(e,r+1))]},r))})}var W=e=>Array.from({length:e},(e,t)=>t);function xc({size:e,columnLabel:t,rowLabel:n,children:r}){let i=uo(),a=(e,t)=>({x:10*e,y:10*i({x:e,y:t}).y});return M(b,{children:[M(`rect`,{class:`sheet`,x:-F,y:-F,rx:.25,...ao(e)}),r,M(`g`,{class:`coordinates`,transform:`scale(0.1)`,children:[W(e.width).map(e=>M(`text`,{...a(e,-.84),children:t(e)},e)),W(e.height).map(e=>M(`text`,{...a(-.84,e),children:n(e)},e))]})]})}function Sc({width:e,height:t}){let n=W(e).map(e=>`M${e} -0.5v${t}`),r=W(t).map(t=>`M-0.5 ${t}h${e}`);return M(b,{children:[M(`path`,{class:`ruling`,d:[...n,...r].join(``)}),M(`path`,{class:`margin-line`,d:`M0 0H${e-1}V${t-1}H0Z`})]})}function Cc({board:e}){let{width:t,height:n,bases:r,last:i}=e;return M(b,{children:[M(xc,{size:e,columnLabel:String,rowLabel:String,children:M(Sc,{width:t,height:n})}),r.map(({seat:e,chain:t,covered:n},r)=>M(rc,{seat:e,chain:t,class:N(`base`,{covered:n})},r)),i!==null&&M(L,{move:i,class:`last-move`,children:M(`circle`,{class:`last`,r:.55})}),Co(e).map(({point:e,seat:t,captured:n})=>M(L,{move:e,class:N(`dot`,{captured:n,latest:e===i}),children:M(ec,{seat:t})},e))]})}function wc(e){let{ending:t,grounding:n,count:r,margin:i,komi:a}=R(e);if(t===`grounded`&&n)return z.grounded(U(e,n.seat),wo(n).length);if(t!==`agreed`)return t===`full`?z.full:``;if(!r)return z.counted;let{dots:o,free:s}=r,c=i+a-(o[0]-o[1])-(s[0]-s[1])/2;return c===0?z.counted:z.rounded(U(e,c<0?1:2))}function Tc(e,t){let{grounding:n}=R(e);if(e.result)return wc(e);if(t?.kind===`ground`)return n?z.groundingCost(wo(n).length,n.margin):``;if(t?.kind===`redrawn`)return z.howToRedraw;if(t&&t.chains.length>0)return z.canCapture;if(e.hint){let{point:t}=yo(e.hint);return t===null?z.hintGround:z.hint(t)}return e.stop!==`made`||e.hinting?ms(e):z.offered(ms(e),hs(e,Eo(e)))}var Ec=(e,t,n)=>Math.min(Math.max(e,t),n),el=72,tl=({view:e,world:t})=>Math.min(e.width/t.width,e.height/t.height),nl=e=>Math.max(1,el/tl(e)),rl=(e,t)=>tl(t)*e.zoom;function il(e,t){let n=rl(e,t),r=t.view.width/n,i=t.view.height/n;return{x:e.x-r/2,y:e.y-i/2,width:r,height:i}}function al(e,t,n){let{x:r,y:i}=il(e,t),a=rl(e,t);return{x:r+n.x/a,y:i+n.y/a}}function ol(e,t){let n=Ec(e.zoom,1,nl(t)),r=il({...e,zoom:n},t),i=(e,t,n)=>t>=n?n/2:Ec(e,t/2,n-t/2);return{zoom:n,x:i(e.x,r.width,t.world.width),y:i(e.y,r.height,t.world.height)}}function sl(e,t,n,r,i=1){let a=Ec(e.zoom*i,1,nl(t)),o=al(e,t,n),s=al({...e,zoom:a},t,r);return ol({zoom:a,x:e.x+o.x-s.x,y:e.y+o.y-s.y},t)}function cl(e,t,n){let{width:r,height:i}=il(e,t);return Math.abs(n.x-e.x)<=(r-1)/2&&Math.abs(n.y-e.y)<=(i-1)/2?e:ol({...e,...n},t)}function ll(e){let t=it(null),[n,r]=D(e),[i,a]=D({x:0,y:0,zoom:1});rt(()=>{let e=t.current;if(!e)return;let n=()=>{let{width:t,height:n}=e.getBoundingClientRect();t>0&&n>0&&r({width:t,height:n})},i=new ResizeObserver(n);return i.observe(e),n(),()=>i.disconnect()},[]);let o={view:n,world:e},s=ol(i,o),c={x:n.width/2,y:n.height/2},l=e=>a(t=>e(ol(t,o)));return{ref:t,visible:il(s,o),cellPx:rl(s,o),canZoomIn:s.zoom<nl(o),canZoomOut:s.zoom>1,toWorld:e=>al(s,o,e),drag:(e,t,n)=>l(r=>sl(r,o,e,t,n)),zoom:(e,t=c)=>l(n=>sl(n,o,t,t,e)),fit:()=>l(e=>({...e,zoom:1})),show:e=>l(t=>cl(t,o,e))}}var ul=36,dl=16,fl=30,pl=5,ml={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function hl({table:e,size:t,countsUpwards:n,focus:r,describe:i,...a}){let{draw:o}=ot(Ea),s=ll(ao(t)),[c,l]=D(null),[u,d]=D(null),f=e.legal.length>0||o!==null,p=n?t.height-1:0;function m(e,t){return o?.(e),o!==null||a.choose(e,t)}function h(e){let{x:t,y:n}=lo(p,e);s.show({x:t+F,y:n+F})}rt(()=>l(null),[e.moves.length]),nt(()=>{r!==null&&h(I(r))},[r]);function g(e){let{x:n,y:r}=s.toWorld(e),i=lo(p,{x:Math.round(n-F),y:Math.round(r-F)});return so(t,i)?oo(i):null}function _(a,o=1){let s=c??r,{x:u,y:d}=s?I(s):{x:t.width>>1,y:t.height>>1},f={x:Ec(u+a.x*o,0,t.width-1),y:Ec(d+a.y*(n?-o:o),0,t.height-1)};l(oo(f)),ua(i(e,oo(f))),h(f)}return{camera:s,topRow:p,aimed:f?c:null,hovered:u,clear:()=>l(null),handlers:{onTap:function(e,t){let n=f?g(e):null,r=!t||s.cellPx>=ul?`sure`:`rough`;n!==null&&m(n,n===c?`confirmed`:r)||(l(n),t&&s.cellPx<dl&&s.zoom(fl/s.cellPx,e))},onKeyDown:function(e){let{key:t,altKey:n,ctrlKey:r,metaKey:i,shiftKey:a}=e;if(!f||n||r||i)return;let o=ml[t];if(o)_(o,a?pl:1);else if(t===`Escape`)l(null);else if(t!==`Enter`&&t!==` `)return;else c===null?_({x:0,y:0}):m(c,`confirmed`);e.preventDefault()},onHover:e=>d(e&&g(e))}}}function gl({table:e,play:t}){let n=R(e),r=e.turn[0]??1,i=at(()=>xo(e.legal),[e.legal]),[a,o]=D(null);rt(()=>o(null),[e.moves.length,e.result!==null]);function s(e){return a?.kind===`redrawn`?e===a.point||To(n,e,r):i.has(e)}let c=e.hint===null?null:yo(e.hint).point,l=hl({table:e,size:n,focus:c??n.last,choose:function(e,n){if(a?.kind===`redrawn`)return s(e)&&o({...a,chains:xs(a.chains,e)}),!0;o(null);let r=i.get(e),c=a===null&&r?.length===0;return!r||n===`rough`||n===`sure`&&!c?!1:(t(bo(e,r)),!0)},describe:Ts});function u(e){o(e),l.clear()}return{aim:l,seat:r,hinted:c,draft:a??function(){let e=l.aimed!==null&&i.get(l.aimed);return l.aimed!==null&&e?{kind:`dot`,point:l.aimed,chains:e}:null}(),hovered:l.hovered!==null&&s(l.hovered)?l.hovered:null,redraw:e=>u({kind:`redrawn`,point:e,chains:[]}),stepBack:()=>{a?.kind===`redrawn`&&o({...a,chains:Ss(a.chains)})},previewGrounding:()=>{u({kind:`ground`}),l.camera.fit()},cancel:()=>u(null)}}var _l=[`...................`,`........O..........`,`.....XX..OO.X..O...`,`..O.XooXOxxO..X....`,`...O.XoXOxOX...XO..`,`..X.O.XO.O.X.O.....`,`......O.X.X........`,`...................`,`...................`],vl=e=>_l.map(t=>t.replace(/\w/g,t=>String(e[t]))),yl=(e,t)=>({seat:e,chain:t.split(` `),ply:0,covered:!1}),bl={width:19,height:_l.length,dots:vl({X:1,x:1,O:2,o:2}),holders:vl({X:1,x:2,O:2,o:1}),bases:[yl(1,`5,2 6,2 7,3 7,4 6,5 5,4 4,3`),yl(2,`9,2 10,2 11,3 10,4 9,5 8,4 8,3`)],last:`9,5`},xl=ge({draft:null,setDraft:()=>void 0});function Sl(e){let{draft:t,setDraft:n}=ot(xl),r={...e,...t};return[r,e=>n({...r,...e})]}function Cl({label:e,icon:t,variant:n,...r}){let i=[t&&M(P,{name:t}),e];return{...r,class:n?`button ${n}`:`button`,children:i}}var wl=e=>M(`button`,{...Cl(e)}),Tl=e=>M(`a`,{...Cl(e)});function El(e){let t=st();return M(`div`,{class:`field`,children:[M(`label`,{for:t,children:e.label}),e.children(t),e.help&&M(`small`,{children:e.help})]})}function eu(e){let{label:t,help:n,onChange:r,isSecret:i,...a}=e;return M(El,{label:t,help:n,children:e=>M(`input`,{id:e,...i?{type:`password`}:{type:`text`},autocomplete:`off`,spellcheck:!1,onInput:e=>r(e.currentTarget.value),...a})})}function tu(e){let{label:t,help:n,value:r,entries:i,onChange:a}=e;return M(El,{label:t,help:n,children:e=>M(`select`,{id:e,value:i.find(([e])=>e===r)?.[1],onChange:e=>{let t=i[e.currentTarget.selectedIndex];t&&a(t[0])},children:i.map(([,e])=>M(`option`,{children:e},e))})})}function nu(e){let{label:t,help:n,value:r,entries:i,required:a,onChange:o,children:s}=e,c=st();return M(`fieldset`,{class:`field`,children:[M(`legend`,{children:t}),M(`div`,{class:`chips`,children:[i.map(([e,t])=>M(`label`,{class:`chip`,children:[M(`input`,{type:`radio`,name:c,required:a,checked:e===r,onChange:()=>o(e)}),t]},t)),s]}),n&&M(`small`,{children:n})]})}function ru({label:e,value:t,onChange:n}){return M(`label`,{class:`switch`,children:[M(`input`,{type:`checkbox`,role:`switch`,checked:t,onChange:()=>n(!t)}),e]})}function iu({brushes:e,brush:t,onBrush:n,movers:r,mover:i,onMover:a,onClear:o}){return M(`div`,{class:`palette`,children:[M(`div`,{class:`buttons`,role:`group`,"aria-label":ia.pieces,children:[e.map(({mark:e,label:r,icon:i})=>M(`button`,{class:`button`,"aria-label":r,title:r,"aria-pressed":e===t,onClick:()=>n(e),children:i},e)),M(wl,{label:ia.clear,onClick:o})]}),M(nu,{label:ia.toMove,help:ia.editHelp,value:i,entries:r.map((e,t)=>[t,e]),onChange:a})]})}var au=(e,t,n)=>e.slice(0,t)+(e[t]===n?`.`:n)+e.slice(t+1);function ou(e){let{table:t,onChange:n,skin:r,countsUpwards:i,brushes:a,name:o,draw:s,write:c}=e,[{rows:l,mover:u},d]=Sl({rows:e.rows,mover:e.mover}),[f,p]=D(a[0]?.mark??`.`),m={width:l[0]?.length??0,height:l.length},h=hl({table:{...t,legal:[`.`]},size:m,countsUpwards:i,focus:null,describe:(e,t)=>{let{x:n,y:r}=I(t),i=a.find(({mark:e})=>e===l[r]?.[n])?.label;return i===void 0?H.empty(o(t)):H.stone(o(t),i)},choose:(e,t)=>{if(t===`rough`)return!1;let{x:n,y:r}=I(e);return d({rows:l.map((e,t)=>t===r?au(e,n,f):e)}),!0}});return nt(()=>n(c(l,u)),[l,u]),M(b,{children:[M(`div`,{class:`grid-game editor ${r}`,children:[M(_o,{size:m,aim:h,hinted:null,children:s(l)}),M(`div`,{class:`board-bar`,children:[M(`span`,{}),M(ga,{camera:h.camera})]})]}),M(iu,{brushes:a,brush:f,mover:u,movers:a.map(({label:e})=>e),onBrush:p,onMover:e=>d({mover:e}),onClear:()=>d({rows:l.map(e=>`.`.repeat(e.length))})})]})}var su=`abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`,cu=({x:e,y:t})=>su.charAt(e)+su.charAt(t),lu=(e,t)=>t.length>0?e+t.map(e=>`[${e}]`).join(``):``,uu=[{dots:`AB`,turn:`B`},{dots:`AW`,turn:`W`},{dots:`AT`,turn:`3`},{dots:`AF`,turn:`4`}];function du(e,t,n){let r=t=>e.flatMap((e,n)=>Array.from(e).flatMap((e,r)=>e===t?[cu({x:r,y:n})]:[])),i=n.map(({chain:e})=>e.map(I).map(cu).join(``));return`${uu.map((e,t)=>lu(e.dots,r(String(t+1)))).join(``)}${lu(`AC`,i)}PL[${uu[t]?.turn??`B`}]`}var fu={Board:function({table:e,play:t}){let n=R(e),r=gl({table:e,play:t}),{draft:i}=r;da(i?.kind===`redrawn`?function(e){let t=e.at(-1)??[],n=t.at(-1);return n===void 0?null:ys(t)?H.chainClosed:H.chainAt(Cs(n))}(i.chains):null);let a=at(()=>M(Cc,{board:n}),[n]);return M(`div`,{class:N(`grid-game paper dots-game`,{pointing:r.hovered!==null}),onKeyDown:({key:e})=>e===`Escape`&&r.cancel(),children:[M(yc,{table:e}),M(_o,{size:n,aim:r.aim,hinted:r.hinted,children:[a,M(ac,{table:e,input:r})]}),M(`div`,{class:`board-bar`,children:[M(fa,{table:e,text:Tc(e,i)}),M(ga,{camera:r.aim.camera}),M(`div`,{class:`actions`,children:[n.ending===`agreed`&&n.count&&M(bc,{table:e}),M(is,{table:e,play:t,input:r})]})]})]})},Cover:function({name:e}){let t=e===`kropki`;return M(`svg`,{class:`paper`,viewBox:t?`5.2 0.3 8 6.4`:`3 1 12.6 5`,preserveAspectRatio:`xMidYMid slice`,children:M(`g`,{transform:`rotate(${t?4:-3} 9 3.5)`,children:M(Cc,{board:bl})})})},Editor:function(e){let{table:t}=e,n=R(t),r=e=>n.bases.filter(({seat:t,chain:n})=>n.every(n=>To({dots:e,holders:e},n,t))),i=e=>({mark:String(e),label:U(t,e),icon:M(tc,{seat:e})});return M(ou,{...e,skin:`paper dots-game`,rows:n.dots,brushes:t.seats.map((e,t)=>i(t+1)),mover:(t.turn[0]??1)-1,draw:e=>M(Cc,{board:{...n,dots:e,holders:e,bases:r(e),last:null}}),name:String,write:(e,t)=>du(e,t,r(e))})},Move:function({move:e}){let{head:t,point:n,chains:r}=yo(e);return M(b,{children:z.move(t)+(r.length>0&&n!==null?`×`:``)})},History:function({table:e}){let{bases:t,rules:n}=R(e);if(e.moves.length===0)return M(`p`,{class:`no-moves`,children:z.noMoves[n]});let r=new Map(t.map(({ply:e,seat:t})=>[e,t]));return M(`ol`,{class:`move-list dots-moves`,"data-seats":e.seats.length,children:e.moves.map(({seat:e,move:t},n)=>M(`li`,{children:[e!==null&&M(tc,{seat:e}),z.move(yo(t).head),r.has(n+1)&&M(`span`,{role:`img`,"aria-label":z.capture,"data-pen":r.get(n+1),children:M(P,{name:`loop`})})]},n))})},subtitle:z.subtitle,score:function(e){let t=Eo(e);return t===null?e.result?.winner===null?``:z.score(R(e).score):z.lead(t)},lead:Eo,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[{label:z.rules.classic,options:{rules:`classic`}},{label:z.rules.russian,options:{rules:`russian`,start:`cross`}},{label:z.rules.polish,options:{rules:`polish`,start:`empty`}}],implied:function(e,t){return e===`seats`&&t!==`2`?{rules:`classic`}:e===`rules`&&t!==`classic`?{seats:`2`}:{}},roleOf:z.pen,botNames:[`Jurek`,`Zosia`,`Misha`,`Olya`],positionHelp:z.positionHelp},G=(e,...t)=>e?t:[];function pu(e){let[t=0,n=t]=e.split(`x`).map(Number);return[t,n]}var K={goal:A(`rules-goal`),takeAll:A(`rules-draughts-take-all`),whiteStarts:A(`rules-draughts-white-starts`),blackStarts:A(`rules-draughts-black-starts`),altStart:e=>A(`rules-draughts-alt-start`,{side:e}),turn:A(`rules-turn`),step:A(`rules-draughts-step`),altForwards:A(`rules-draughts-alt-forwards`),altBackwards:A(`rules-draughts-alt-backwards`),capturing:A(`rules-draughts-capturing`),jump:A(`rules-draughts-jump`),mustCapture:A(`rules-draughts-must-capture`),altBothJumps:A(`rules-draughts-alt-both-jumps`),altHalfway:A(`rules-draughts-alt-halfway`),backwards:A(`rules-draughts-backwards`),alsoBackwards:A(`rules-draughts-also-backwards`),onlyForwards:A(`rules-draughts-only-forwards`),altJumpBack:A(`rules-draughts-alt-jump-back`),choice:A(`rules-draughts-choice`),takeMost:A(`rules-draughts-take-most`),takeAny:A(`rules-draughts-take-any`),altTakesTwo:A(`rules-draughts-alt-takes-two`),altTakesOne:A(`rules-draughts-alt-takes-one`),kings:A(`rules-draughts-kings`),crowning:A(`rules-draughts-crowning`),kingsFly:A(`rules-draughts-kings-fly`),kingsStep:A(`rules-draughts-kings-step`),altFlight:A(`rules-draughts-alt-flight`),altSwoop:A(`rules-draughts-alt-swoop`),altKingStep:A(`rules-draughts-alt-king-step`),farRow:A(`rules-draughts-far-row`),staysMan:A(`rules-draughts-stays-man`),goesOnAsKing:A(`rules-draughts-goes-on-as-king`),crownedAndStops:A(`rules-draughts-crowned-and-stops`),altStaysMan:A(`rules-draughts-alt-stays-man`),altGoesOnAsKing:A(`rules-draughts-alt-goes-on-as-king`),altStops:A(`rules-draughts-alt-stops`),draws:A(`rules-draughts-draws`),repetition:A(`rules-draughts-repetition`),kingMoves:e=>A(`rules-draughts-king-moves`,{moves:e}),endings:A(`rules-draughts-endings`),twoAgainstOne:e=>A(`rules-draughts-two-against-one`,{moves:e}),twoAgainstTwo:e=>A(`rules-draughts-two-against-two`,{moves:e}),threeAgainstOne:e=>A(`rules-draughts-three-against-one`,{moves:e}),longDiagonal:e=>A(`rules-draughts-long-diagonal`,{moves:e}),threeKings:e=>A(`rules-draughts-three-kings`,{moves:e}),fewPieces:(e,t)=>A(`rules-draughts-few-pieces`,{five:e,seven:t})},mu=({variant:e})=>e===`international`?10:8,hu=({variant:e})=>e!==`english`,gu=(e,t,n=!0)=>({scene:e,alt:t,verdict:n?`allowed`:`forbidden`});function _u(e){let t=t=>t<e/2-1?`b`:t>e/2?`w`:`.`,n=n=>W(e).map(e=>(e+n)%2==1?t(n):`.`);return W(e).map(e=>n(e).join(``)).join(`/`)}var vu=`...../.b.../...../.b.../w....`,yu=`...../...b./...../.b.b./..w..`;function bu(e){let t={picture:`...../...../...../...../W....`,route:`0,4 4,0`};return{title:K.kings,text:[K.crowning,e?K.kingsFly:K.kingsStep],figures:e?[gu(t,K.altFlight),gu({picture:`....W/...../...../.b.../.....`,route:`4,0 0,4`},K.altSwoop)]:[gu({picture:`...../...W./...../...../.....`,route:`3,1 2,2`},K.altKingStep),gu(t,K.altFlight,!1)]}}function xu({variant:e}){let t=(e,...t)=>({title:K.farRow,text:[e],figures:t}),n={picture:`....../.b.b../w.....`,route:`0,2 2,0 4,2`,atFarRow:!0},r={...n,crowned:!0};if(e===`english`)return t(K.crownedAndStops,gu({...r,route:`0,2 2,0`},K.altStops));if(e===`russian`){let e={...r,picture:`......./.b...../w...b../.......`,route:`0,2 2,0 5,3`};return t(K.goesOnAsKing,gu(e,K.altGoesOnAsKing))}return t(K.staysMan,gu(n,K.altStaysMan))}var Su={cbjd:{kingMoves:20,endings:()=>[K.twoAgainstOne(5),K.twoAgainstTwo(5),K.longDiagonal(5)]},fmjd64:{kingMoves:15,endings:()=>[K.twoAgainstOne(5),K.longDiagonal(5),K.threeKings(15),K.fewPieces(30,60)]},fmjd:{kingMoves:25,endings:()=>[K.twoAgainstOne(5),K.threeAgainstOne(16)]},wcdf:{kingMoves:40,endings:()=>[]}},Cu={brazilian:`cbjd`,russian:`fmjd64`,international:`fmjd`,english:`wcdf`};function wu({draws:e=``,variant:t=``}){let n=Su[e===`own`?Cu[t]??``:e],r=n?.endings()??[];return{title:K.draws,text:[K.repetition,...n?[K.kingMoves(n.kingMoves)]:[],...G(r.length>0,K.endings)],cases:r,figures:[]}}function Tu(e){let{variant:t}=e,[n,r]=[mu(e),t===`english`],i=t===`brazilian`||t===`international`;return[{title:K.goal,text:[K.takeAll,hu(e)?K.whiteStarts:K.blackStarts],figures:[{scene:{picture:_u(n)},alt:K.altStart(n)}]},{title:K.turn,text:[K.step],figures:[gu({picture:`.../.w./...`,route:`1,1 2,0`},K.altForwards),gu({picture:`.../.w./...`,route:`1,1 0,2`},K.altBackwards,!1)]},{title:K.capturing,text:[K.jump,K.mustCapture],figures:[gu({picture:vu,route:`0,4 2,2 0,0`},K.altBothJumps),gu({picture:vu,route:`0,4 2,2`},K.altHalfway,!1)]},{title:K.backwards,text:[r?K.onlyForwards:K.alsoBackwards],figures:[gu({picture:`..w/.b./...`,route:`2,0 0,2`},K.altJumpBack,!r)]},{title:K.choice,text:[i?K.takeMost:K.takeAny],figures:[gu({picture:yu,route:`2,4 4,2 2,0`},K.altTakesTwo),gu({picture:yu,route:`2,4 0,2`},K.altTakesOne,!i)]},bu(!r),xu(e),wu(e)]}var Eu=`M-17 10-21-10-9-1 0-16 9-1 21-10 17 10ZM-16 16h32`;function ed({y:e}){return M(`g`,{transform:`translate(0 ${e})`,children:[M(`circle`,{class:`rim`,cy:6,r:38}),M(`circle`,{class:`top`,r:38}),M(`circle`,{class:`groove`,r:28}),M(`path`,{class:`gleam`,d:`M-31-12A33 33 0 0 1 6-32.5`})]})}function td({colour:e,king:t}){return M(`g`,{class:`disc ${e}`,transform:`scale(0.01)`,children:[M(`circle`,{class:`shade`,cx:1,cy:t?9:7,r:39}),M(ed,{y:t?1:-3}),t&&M(ed,{y:-8}),t?M(`path`,{class:`crown`,d:Eu,transform:`translate(0 -9)`}):M(`circle`,{class:`groove`,cy:-3,r:16})]})}function nd(e){return M(`svg`,{class:`piece-icon`,viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:M(td,{...e})})}function rd({piece:e,at:{x:t,y:n}}){return M(`g`,{transform:`translate(${t+.5} ${n+.5})`,children:e&&M(td,{...e})})}var id=e=>e.board,ad=e=>e===`white`?`black`:`white`,od=({first:e},t)=>t===1?e:ad(e);function sd(e,t){let n=e.charAt(t-1);return n===`.`?null:{colour:`wW`.includes(n)?`white`:`black`,king:`WB`.includes(n)}}var cd=({seats:e})=>e.findIndex(({yours:e})=>e)+1||1,ld=e=>e.legal.length>0?id(e).ways:[],ud=({counts:e})=>e.filter(({rule:e,plies:t})=>e!==`king-moves`||t>0),dd={cbjd:`CBJD`,fmjd64:`FMJD-64`,fmjd:`FMJD`,wcdf:`WCDF`},fd=e=>A(`draughts-rule-${e}`),pd=({colour:e,king:t})=>A(t?`draughts-king`:`draughts-man`,{colour:e}),md=[[`jumped`,A(`draughts-jumped`)],[`target`,A(`draughts-target`)],[`bound`,A(`draughts-bound`)],[`movable`,A(`draughts-movable`)]],q={subtitle:({variant:e=``,draws:t=``})=>[k(`draughts-variant-${e}`)??e,function(e){let t=dd[e];return t?A(`draughts-draws`,{federation:t}):e===`none`?A(`draughts-no-draws`):``}(t)].filter(Boolean).join(`, `),board:e=>A(`board-size`,{width:e,height:e}),square:(e,t,n)=>[e,t?pd(t):A(`draughts-empty`),md.find(([e])=>n[e])?.[1]].filter(Boolean).join(`, `),colour:e=>A(e?`analysis-white`:`analysis-black`),flip:A(`draughts-flip`),takeBack:A(`draughts-take-back`),hint:e=>A(`board-hint`,{move:e}),mustCapture:A(`draughts-must-capture`),mustTakeMost:e=>A(`draughts-must-take-most`,{pieces:e}),keepJumping:A(`draughts-keep-jumping`),whichWay:A(`draughts-which-way`),cannotMove:A(`draughts-cannot-move`),drawCounts:A(`draughts-draw-counts`),drawRule:e=>Si(fd(e)),repetition:A(`draughts-repetition`),drawIn:e=>A(`draughts-draw-in`,{moves:e}),thirdTime:A(`draughts-third-time`),end:(e,t)=>{switch(e.type){case`no-pieces`:return A(`draughts-no-pieces`,{colour:t});case`blocked`:return A(`draughts-blocked`,{colour:t});case`repetition`:return A(`draughts-repeated`);case`count`:return A(`draughts-count-ran-out`,{rule:fd(e.rule)})}},noMoves:A(`draughts-no-moves`),positionHelp:A(`draughts-position-help`)};function hd({rule:e,tally:t,share:n}){return M(`li`,{style:{"--share":`${100*n}%`},children:[e,` `,M(`b`,{children:t})]})}function gd({board:e}){return M(`ul`,{"aria-label":q.drawCounts,children:[ud(e).map(({rule:e,plies:t,limit:n})=>M(hd,{rule:q.drawRule(e),tally:q.drawIn(Math.ceil((n-t)/2)),share:t/n},e)),e.occurrences===2&&M(hd,{rule:q.repetition,tally:q.thirdTime,share:2/3})]})}var _d=e=>W(e**2/2).map(e=>e+1),vd=(e,{size:t,turned:n})=>n?t**2/2+1-e:e;function yd(e,t){let n=2*(vd(e,t)-1),r=Math.floor(n/t.size);return{x:n%t.size+1-r%2,y:r}}function bd(e,t){let{x:n,y:r}=yd(e,t);return{gridArea:`${r+1} / ${n+1}`}}function xd({x:e,y:t},n){let{size:r}=n;return Math.min(e,t)>=0&&Math.max(e,t)<r&&(e+t)%2==1?vd(Math.floor((t*r+e)/2)+1,n):null}var Sd=e=>`abcdefgh`.charAt(e);function Cd(e,{size:t,algebraic:n}){let{x:r,y:i}=yd(e,{size:t,algebraic:n,turned:!1});return n?`${Sd(r)}${t-i}`:String(e)}var wd=(e,t)=>e.replace(/\d+/g,e=>Cd(Number(e),t));function Td({path:e,layout:t}){return M(`path`,{class:`trail`,d:[...new Set(e)].map(e=>yd(e,t)).map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)})}function Ed({path:e,layout:t}){let n=e.map(e=>yd(e,t)),[r,i]=n.slice(-2);if(!r||!i)return null;let a=Math.atan2(i.y-r.y,i.x-r.x)*180/Math.PI;return M(`g`,{class:`hint-arrow`,transform:`translate(0.5 0.5)`,children:[M(`polyline`,{points:n.map(({x:e,y:t})=>`${e},${t}`).join(` `)}),M(`path`,{d:`M0.12 0-0.28-0.24v0.48z`,transform:`translate(${i.x} ${i.y}) rotate(${a})`})]})}function ef({table:e,layout:t}){let{lines:n,wrong:r}=ot(io),i=[[`then`,n[0]?.moves[1]],[`wrong`,r],...n.map(({moves:e},t)=>[t===0?`best`:`other`,e[0]]).reverse()],a=t=>id(e).ways.find(e=>e.move===t)?.path??t.split(/\D/).map(Number);return i.map(([e,n],r)=>n&&M(`g`,{class:`advised ${e??``}`,children:M(Ed,{layout:t,path:a(n)})},r))}var tf=7;function nf({layout:e}){let{size:t}=e,n=_d(t).map(t=>yd(t,e)),r=W(t).flatMap(e=>W(t).flatMap(t=>function(e,t){return W(tf).map(n=>{let r=Math.sin(37*e+11*t+5*n*n),[i,a]=[(n+.5+.3*r)/tf,.04*r];return(e+t)%2==1?`M${e+i} ${t}q${a} 0.5 0 1`:`M${e} ${t+i}q0.5 ${a} 1 0`})}(e,t)));return M(b,{children:[M(`rect`,{class:`light-squares`,width:t,height:t}),M(`path`,{class:`dark-squares`,d:n.map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)}),M(`path`,{class:`inlay`,d:r.join(``)})]})}function rf({layout:e}){let{size:t,algebraic:n,turned:r}=e,i=(e,t,n)=>M(`text`,{x:100*t,y:100*n,children:e},e);return M(`g`,{class:n?`edge-names`:`square-numbers`,transform:`scale(0.01)`,children:n?W(t).flatMap(e=>{let n=(r?t-1-e:e)+.5;return[i(Sd(e),n,t+.16),i(t-e,-.17,n)]}):_d(t).map(t=>{let{x:n,y:r}=yd(t,e);return i(t,n+.02,r+.2)})})}function af({frame:{squares:e,path:t,jumped:n},layout:r,held:i}){return _d(r.size).map(a=>{let o=sd(e,a);if(!o)return null;let[s,c]=[a===t[0],n.includes(a)],l=s?t.at(-1)??a:a,{x:u,y:d}=(s?i:null)??yd(l,r);return M(`div`,{class:N(`draughtsman`,{moving:s,dragged:s&&!!i,jumped:c}),style:{translate:`${100*u}% ${100*d}%`},children:M(`svg`,{viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:[M(td,{...o}),c&&M(`path`,{class:`cross`,d:`m-.2-.2.4.4m0-.4-.4.4`})]})},a)})}function of({frame:e,layout:t,input:n,disabled:r}){let{squares:i,path:a,jumped:o}=e,s=_d(t.size),c=n.ways.some(({captured:e})=>e.length>0);function l(e,r){let{currentTarget:i,key:a}=e;a===`Escape`&&n.takeBack();let o=t.size/2,s={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[a];s!==void 0&&(e.preventDefault(),i.parentElement?.querySelectorAll(`button`)[r+s]?.focus())}return(t.turned?s.reverse():s).map((e,s)=>{let[u,d]=[n.movable.includes(e),n.targets.includes(e)],f=e===n.path.at(-1),p=!d&&!f&&n.ends.includes(e),m=u&&c,h={jumped:o.includes(e),target:d,bound:m,movable:u};return M(`button`,{class:N(`dark-square`,{movable:u,target:d,end:p,chosen:f,bound:m}),style:bd(e,t),"aria-label":q.square(Cd(e,t),e===a.at(-1)?sd(i,a[0]??e):e===a[0]?null:sd(i,e),h),"aria-pressed":f||void 0,tabIndex:u||d||f||n.isDrawing&&s===0?0:-1,"data-play":u||d||void 0,disabled:r,onClick:({detail:t})=>t===0&&n.choose(e),onKeyDown:e=>l(e,s)},e)})}var sf=.2;function cf(e,t){let[n,r]=D(null);function i({currentTarget:t,clientX:n,clientY:r}){let{left:i,top:a,width:o}=t.getBoundingClientRect(),s=o/e.size;return{x:(n-i)/s,y:(r-a)/s}}let a=({x:t,y:n})=>xd({x:Math.floor(t),y:Math.floor(n)},e),o=t=>Ec(t-.5,0,e.size-1);return{held:n?.to?{x:o(n.to.x),y:o(n.to.y)}:null,handlers:{onPointerDown(e){let n=i(e),o=a(n);e.button===0&&e.isPrimary&&o!==null&&t(o)&&(e.currentTarget.setPointerCapture(e.pointerId),r({from:n,to:null}))},onPointerMove(e){if(!n||!e.isPrimary)return;let[{from:t},a]=[n,i(e)];(n.to||Math.hypot(a.x-t.x,a.y-t.y)>sf)&&r({from:t,to:a})},onPointerUp(e){let o=a(i(e));n?.to&&o!==null&&t(o),r(null)},onPointerCancel:()=>r(null)}}}var lf=270,uf=1/0;function df(e){if(matchMedia(`(prefers-reduced-motion: reduce)`).matches)return uf;let t=e.seats[(e.moves.at(-1)?.seat??0)-1];return e.viewer!==null&&t?.yours?(id(e).last?.path.length??uf)-1:1}function ff(e){let{last:t,before:n}=id(e),r=e.moves.length,[i,a]=D({plies:r,hop:uf}),o=r>i.plies?df(e):uf,s=r===i.plies?i.hop:o,c=t&&n!==null&&s<t.path.length?{squares:n,path:t.path.slice(0,s+1),jumped:t.captured.slice(0,s)}:null;return nt(()=>{if(a({plies:r,hop:s}),!c)return;let e=setTimeout(()=>a({plies:r,hop:s+1}),lf);return()=>clearTimeout(e)},[r,s]),c}function pf({table:e,layout:t,input:n}){let{size:r,algebraic:i,turned:a}=t,{squares:o,last:s}=id(e),{path:c,jumped:l}=n,u=ff(e),d=u&&c.length===0?u:{squares:o,path:c,jumped:l},{held:f,handlers:p}=cf(t,n.choose),m=n.ways.find(({move:t})=>t===e.hint),h=at(()=>M(nf,{layout:t}),[r,a]),g=`0 0 ${r} ${r}`;return M(`div`,{class:N(`board-frame`,{algebraic:i}),style:{"--size":r},children:M(`div`,{class:`squares`,role:`group`,"aria-label":q.board(r),...p,children:[M(`svg`,{viewBox:g,"aria-hidden":`true`,children:[h,M(Td,{layout:t,path:d.path.length>0?d.path:s?.path??[]}),M(rf,{layout:t})]}),M(of,{frame:d,layout:t,input:n,disabled:e.viewer===null}),M(af,{frame:d,layout:t,held:f}),M(`svg`,{class:`above`,viewBox:g,"aria-hidden":`true`,children:[M(ef,{table:e,layout:t}),M(`g`,{transform:`translate(0.5 0.5)`,children:M(no,{centreOf:e=>Number(e)?yd(Number(e),t):null})}),M(`g`,{class:`candidates`,children:n.candidates.map(e=>M(Ed,{layout:t,path:e.path.slice(c.length-1)},e.path.join()))}),m&&M(Ed,{layout:t,path:m.path})]})]})})}function mf(e,{ways:t,path:n,candidates:r}){let i=t[0]?.captured.length??0;return i===0?null:r.length>0?q.whichWay:n.length>1?q.keepJumping:e.has_smaller_capture?q.mustTakeMost(i):q.mustCapture}function hf(e,t){if(t.refused===null)return null;let n=sd(e.squares,t.refused)?.colour===e.mover;return mf(e,t)??(n?q.cannotMove:null)}function gf(e,t){let n=id(e);return n.end&&e.result?.reason===`board`?q.end(n.end,n.mover):t.candidates.length>0?q.whichWay:t.path.length>1?t.targets.length>0?q.keepJumping:``:e.hint?q.hint(wd(e.hint,n)):(e.hinting||e.stop!==null?null:mf(n,t))??ms(e)}var _f=(e,t)=>e.filter(e=>t.every((t,n)=>e.path[n]===t)),vf=(e,t)=>_f(e,t).flatMap(e=>e.path[t.length]??[]),yf=(e,t)=>_f(e,t)[0]?.captured.slice(0,Math.max(0,t.length-1))??[],bf=(e,t)=>_f(e,t).find(e=>e.path.length===t.length);function xf(e,t,n){return n===t.at(-1)?t:vf(e,t).includes(n)?[...t,n]:!(t.length>1)&&vf(e,[]).includes(n)?[n]:null}var Sf=(e,t,n)=>t.length===0?[]:_f(e,t).filter(e=>e.path.at(-1)===n);function Cf([e,...t]){if(!e||t.every(({move:t})=>t===e.move))return e?.path??[];let n=e.path.findIndex((e,n)=>t.some(({path:t})=>t[n]!==e));return e.path.slice(0,n)}function wf(e,{path:t,goal:n},r){let i=xf(e,t,r),a=i?n:r,o=a===null?[]:Sf(e,i??t,a),s=!i||i[0]===t[0];return o.length>0&&s?{path:Cf(o),goal:a}:i&&{path:i,goal:null}}var Tf={path:[],goal:null,refused:null,turn:``};function Ef({table:e,play:t}){let n=ld(e),r=[e.moves.length,id(e).squares,n.length].join(),[i,a]=D(Tf),{draw:o}=ot(Ea),s=ot(uc);rt(()=>a(Tf),[r]),rt(()=>{s||a(Tf)},[s]),rt(()=>a(e=>({...e,refused:null})),[e]);let{path:c,goal:l,refused:u}=i.turn===r?i:Tf,d=l===null||bf(n,c)?[]:Sf(n,c,l);return{ways:n,path:c,refused:u,jumped:yf(n,c),movable:c.length>1?[]:vf(n,[]),targets:c.length>0?vf(d.length>0?d:n,c):[],ends:c.length>0?_f(n,c).flatMap(e=>e.path.slice(c.length).slice(-1)):[],candidates:d,isDrawing:o!==null,choose:function(e){if(o?.(String(e).padStart(2,`0`)),o||n.length===0||bf(n,c))return!1;let i=wf(n,{path:c,goal:l},e),s=c.length>1?{path:c,goal:l}:Tf;a({...i??s,turn:r,refused:i?null:e});let u=i&&bf(n,i.path);return u&&t(u.move),i?.path.at(-1)===e&&!u},takeBack:()=>a(Tf)}}var ep=`b.bb .b.b bbbb bWbb ww.b wwww .w.w ww.w`,tp={draughts:`b.bbb bb.bb bbbb. bbbbb bbbwb wwww. wwwww .www. ww.ww www.w`,shashki:`b..b .b.b bbb. bbwb wBww w.ww .ww. w..w`,checkers:`.bb. b.bb bbbb bwbb wwBw w.Ww .w.w w.w.`},np={jumped:!1,target:!1,bound:!1,movable:!1},rp={Board:function({table:e,play:t}){let n=id(e),r=Ef({table:e,play:t}),[i,a]=D(!1),o=od(n,cd(e))===`black`!==i,s=hf(n,r);return M(`div`,{class:N(`draughts`,{refusing:s!==null}),"data-look":e.name,children:[M(gc,{table:e,badge:e=>M(nd,{colour:od(n,e),king:!1})}),M(pf,{table:e,layout:{size:n.size,algebraic:n.algebraic,turned:o},input:r}),M(`div`,{class:`board-bar`,children:[M(fa,{table:e,text:s??gf(e,r)}),r.jumped.length>0&&M(wl,{label:q.takeBack,onClick:r.takeBack}),M(ma,{icon:`turn`,label:q.flip,variant:`bare`,onClick:()=>a(!i)})]}),M(`div`,{class:`draw-counts`,children:!e.result&&M(gd,{board:n})})]})},Cover:function({name:e}){let t=(tp[e]??ep).split(` `),n={size:t.length,algebraic:!1,turned:!1},r=n.size/2;return M(`svg`,{"data-look":e,viewBox:`0.6 ${r-2} ${n.size-1.2} 4`,preserveAspectRatio:`xMidYMid slice`,children:M(`g`,{transform:`rotate(-6 ${r} ${r})`,children:[M(nf,{layout:n}),_d(n.size).map(e=>M(rd,{piece:sd(t.join(``),e),at:yd(e,n)},e))]})})},hasBallots:!0,Editor:function({table:e,onChange:t}){let n=id(e),{size:r,algebraic:i}=n,a={size:r,algebraic:i,turned:!1},[{squares:o,mover:s},c]=Sl({squares:n.squares,mover:n.mover===`white`?0:1}),[l,u]=D(`w`);nt(()=>t(function(e,t){let n=t=>Array.from(e).flatMap((e,n)=>e.toLowerCase()===t?[`${e===t?``:`K`}${n+1}`]:[]);return`${`WB`.charAt(t)}:W${n(`w`).join()}:B${n(`b`).join()}`}(o,s)),[o,s]);let d=[`w`,`W`,`b`,`B`].map(e=>{let t=sd(e,1);return{mark:e,label:ia.draughtsmen[e],icon:t&&M(nd,{...t})}});return M(`div`,{class:`draughts editor`,"data-look":e.name,children:[M(`div`,{class:N(`board-frame`,{algebraic:i}),style:{"--size":r},children:M(`div`,{class:`squares`,role:`group`,"aria-label":q.board(r),children:[M(`svg`,{viewBox:`0 0 ${r} ${r}`,"aria-hidden":`true`,children:[M(nf,{layout:a}),M(rf,{layout:a})]}),_d(r).map(e=>M(`button`,{class:`dark-square`,style:bd(e,a),"aria-label":q.square(Cd(e,a),sd(o,e),np),onClick:()=>c({squares:au(o,e-1,l)})},e)),M(af,{frame:{squares:o,path:[],jumped:[]},layout:a,held:null})]})}),M(iu,{brushes:d,brush:l,mover:s,movers:[ia.white,ia.black],onBrush:u,onMover:e=>c({mover:e}),onClear:()=>c({squares:`.`.repeat(o.length)})})]})},Move:function({move:e,table:t}){return M(b,{children:wd(e,id(t))})},startsMidPair:function(e){let[{first:t,mover:n},r]=[id(e),e.moves[0]];return r?r.seat===2:n!==t},History:function({table:e}){let t=id(e);return e.moves.length===0?M(`p`,{class:`no-moves`,children:q.noMoves}):M(`ol`,{class:`move-list in-pairs`,children:e.moves.map(({seat:e,move:n},r)=>M(`li`,{"data-seat":e,children:[e!==null&&M(nd,{colour:od(t,e),king:!1}),wd(n,t)]},r))})},subtitle:q.subtitle,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[],optionHelp(e,t){let{text:n,cases:r=[]}=wu(t);return e===`draws`?[n.join(` `),...r]:null},roleOf:(e,t,n)=>q.colour(e===1===hu(n)),botNames:[`Dito`,`Nair`],positionHelp:q.positionHelp},ip=e=>Math.sin(e*12.9898+1)*43758.5453%1;function ap(e){return[`M${-.27+e(1)} ${-.29+e(2)}Q${e(3)} ${.03+e(4)} ${.28+e(5)} 0.29`,`M${.27+e(6)} -0.3Q${-.04+e(7)} ${e(8)} -0.27 ${.29+e(9)}`]}function op(e){return[`M0.1 ${-.29+e(1)/2}C-0.17 -0.37 -0.33 -0.13 ${-.29+e(2)/2} 0.06S-0.06 0.35 0.1 ${.28+e(3)/2}S0.34 0 ${.27+e(4)/2} -0.13S0.06 -0.31 ${-.07+e(5)} -0.24`]}var sp={name:`paper`,colours:[`X`,`O`],Surface:({width:e,height:t})=>{let n=W(e+1).map(e=>`M${e-.5} -0.5v${t}`),r=W(t+1).map(t=>`M-0.5 ${t-.5}h${e}`);return M(b,{children:[M(`path`,{class:`ruling`,d:[...n,...r].join(``)}),M(`path`,{class:`margin-line`,d:`M-0.5 ${-F}V${t-1+F}`})]})},Piece:({colour:e,seed:t})=>{let n=e=>.045*ip(t*10+e),r=e===1?ap(n):op(n);return M(`g`,{class:`pen pen-${e}`,transform:`rotate(${8*ip(t)})`,children:r.map(e=>M(`path`,{d:e,pathLength:1},e))})}},cp=()=>M(`g`,{class:`token`,children:[M(`rect`,{x:-.4,y:-.4,width:.8,height:.8,rx:.12,fill:`#1f8f4d`}),M(`rect`,{x:-.4,y:-.4,width:.8,height:.72,rx:.12,fill:`#4fd47f`}),M(`path`,{d:`M-.26.1V-.26H.1Z`,fill:`#a9f2c0`})]}),lp=()=>M(`g`,{class:`token`,fill:`none`,"stroke-linecap":`round`,children:[M(`path`,{d:`M.14-.16Q.2-.36.32-.31`,stroke:`#e8d7b0`,"stroke-width":.05}),M(`path`,{d:`M.1-.12.17-.21`,stroke:`#8f2620`,"stroke-width":.18,"stroke-linecap":`butt`}),M(`circle`,{cx:-.04,cy:.08,r:.32,fill:`#ee4b3e`}),M(`path`,{d:`M-.24.06Q-.23-.1-.09-.13`,stroke:`#ffc3b5`,"stroke-width":.06}),M(`path`,{d:`m.33-.44.03.09.09.03-.09.03-.03.09-.03-.09-.09-.03.09-.03Z`,fill:`#ffd54d`})]}),up={name:`planet`,colours:[`Green`,`Red`],Surface:({width:e,height:t})=>M(`path`,{class:`cells`,d:W(t).flatMap(t=>W(e).map(e=>`M${e-.39} ${t-.39}h.78v.78h-.78z`)).join(``)}),Piece:({colour:e})=>M(e===1?cp:lp,{})},dp=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%2377777d'/%3e%3cstop%20offset='.45'%20stop-color='%232b2b2f'/%3e%3cstop%20offset='1'%20stop-color='%230c0c0e'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,fp=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%23fff'/%3e%3cstop%20offset='.45'%20stop-color='%23f7f4ec'/%3e%3cstop%20offset='1'%20stop-color='%23cbc5b6'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,pp=3;function mp({width:e,height:t}){let n=t-1+2*F;return W((e+1)*pp).map(e=>{let t=e/pp-.85+.12*ip(e),r=.25*Math.sin(e/5)+.1*ip(e+.3);return M(`path`,{class:`grain`,d:`M${t} ${-F}q${r} ${n/4} 0 ${n/2}t0 ${n/2}`,"stroke-width":.015+.2*ip(e+.6)**4},e)})}var hp={name:`wood`,colours:[`Black`,`White`],countsUpwards:!0,Surface:({width:e,height:t})=>{let n=W(e).map(e=>`M${e} 0v${t-1}`),r=W(t).map(t=>`M0 ${t}h${e-1}`),i=function(e,t){let n=[3,e-4].flatMap(e=>[3,t-4].map(t=>[e,t])),r=[(e-1)/2,(t-1)/2];return[...Math.min(e,t)>=11?n:[],...r.every(Number.isInteger)?[r]:[]]}(e,t).map(e=>`M${e.join(` `)}h0`);return M(b,{children:[M(mp,{width:e,height:t}),M(`path`,{class:`ruling`,d:[...n,...r].join(``)}),M(`path`,{class:`stars`,d:i.join(``)})]})},Piece:({colour:e})=>M(`image`,{class:`token`,href:e===1?dp:fp,x:-.55,y:-.55,width:1.1,height:1.1})},gp={caro:sp,"planete-h":up},_p=e=>gp[e]??hp,vp=`abcdefghijklmnopqrstuvwxyz`,yp=({width:e})=>e<=26,bp=(e,t)=>yp(t)?vp.charAt(e):String(e+1);function xp(e,t){let{x:n,y:r}=I(e);return`${bp(n,t)}${yp(t)?``:`-`}${r+1}`}var Sp=e=>e.board,Cp={X:1,O:2},wp={black:1,white:2},Tp=e=>/^\d/.test(e),Ep=e=>/^offer:(.+)/.exec(e)?.[1]??null,em=e=>e.startsWith(`name:`)?Number(e.slice(5)):null,tm=({legal:e},t)=>e.find(e=>(Ep(e)??e)===t)??null,nm=({legal:e})=>e.some(e=>e===`black`||em(e)!==null);function rm(e,t){if(!Tp(e))return wp[e];let{x:n,y:r}=I(e);return Cp[t[r]?.charAt(n)??``]}function im(e,t){let n=rm(t,Sp(e).rows);return n?_p(e.name).colours[n-1]:void 0}function am(e){return e.result?void 0:e.moves.slice(-2).map(({move:t})=>Sp(e).failed.find(e=>e.points.includes(t))).findLast(Boolean)}var om=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>{let r=Cp[e];return r?[{move:oo({x:n,y:t}),colour:r}]:[]}));function sm(e,t){let[n,r]=[em(t),Ep(t)];return n===null?r===null?t===`pass`?V.pass:null:V.offer(xp(r,Sp(e))):V.offers(n)}var cm=(e,t)=>sm(e,t)??V.choose(im(e,t));function lm(e,t,n){let r=sm(e,n);return r===null?V.chose(t,im(e,n)):V.did(t,r)}var um=(e,t)=>{let{seat:n,move:r}=e.moves[t]??{};if(!n||!r)return[];let[i,a]=[U(e,n),im(e,r)];return Tp(r)?[{text:H.placed(i,a??``,xp(r,Sp(e))),sound:_p(e.name).name===`paper`?`pen`:`stone`}]:[{text:lm(e,i,r)}]};function dm(e,t){let[n,r]=[xp(t,Sp(e)),im(e,t)];return r?H.stone(n,r):H.empty(n)}function fm({skin:e,colour:t}){return M(`svg`,{class:`piece-icon`,viewBox:`-0.55 -0.55 1.1 1.1`,"aria-hidden":`true`,children:M(e.Piece,{colour:t,seed:t})})}function pm({table:e,play:t}){let n=_p(e.name);return M(`div`,{class:`opening-choices`,role:`group`,"aria-label":V.opening,children:e.legal.map(r=>{let i=rm(r,Sp(e).rows),a=cm(e,r);return M(`button`,{class:`button`,"aria-label":a,onClick:()=>t(r),children:[i&&M(fm,{skin:n,colour:i}),Sp(e).duty?.kind===`name`?em(r):a]},r)})})}function mm({board:e,skin:t}){let{duty:n,offered:r,width:i,height:a}=e,o=n?.kind===`lay`?n.zone:null,s=oo({x:Math.floor(i/2),y:Math.floor(a/2)});return M(b,{children:[o!==null&&M(L,{move:s,class:`zone`,children:M(`rect`,{x:-o/2,y:-o/2,width:o,height:o,rx:.2})}),r.map(e=>M(L,{move:e,class:`offered`,children:M(t.Piece,{colour:1,seed:0})},e))]})}function hm({board:e,skin:t,failed:n}){let{width:r,height:i,rows:a,last:o,winning:s,forbidden:c}=e,l=uo(),u=e=>e.map(I).map(l).map(oo).join(` `);return M(b,{children:[M(xc,{size:e,columnLabel:t=>bp(t,e),rowLabel:e=>String(e+1),children:M(t.Surface,{width:r,height:i})}),o!==null&&M(L,{move:o,class:`last-move`,children:M(`rect`,{class:`last`,x:-.48,y:-.48,width:.96,height:.96,rx:.12})}),s.length>0&&M(`polyline`,{class:`winning`,points:u(s),pathLength:1}),om(a).map(({move:e,colour:n})=>{let{x:i,y:a}=I(e);return M(L,{move:e,class:e===o?`piece latest`:`piece`,children:M(t.Piece,{colour:n,seed:i+a*r})},e)}),n&&M(`polyline`,{class:`failed`,points:u(n)}),c.map(e=>M(L,{move:e,class:`forbidden`,children:[M(`circle`,{r:.26}),M(`path`,{d:`M-.18.18.18-.18`})]},e))]})}function gm(e,t){let[n,{hint:r}]=[Sp(e),e];if(t&&n.forbidden.includes(t))return V.forbidden(xp(t,n));if(r&&Tp(r))return V.hint(xp(r,n));if(r)return V.hint(cm(e,r));if(e.legal.length>0&&n.duty&&!e.hinting)return`${ms(e)}: ${V.duty(n.duty,n.to_offer)}`;if(e.legal.length>0&&n.black===null&&!e.hinting){let[,t]=_p(e.name).colours;return`${ms(e)}: ${nm(e)?V.pick(t):V.lay(n.to_lay)}`}if(e.moves.at(-1)?.move===`pass`&&!e.result)return`${V.passed} ${ms(e)}`;let i=am(e);return i?`${V.failed(i.why)} ${ms(e)}`:ms(e)}function _m({table:e}){return ot(Ea).isNumbered?e.moves.map(({move:e})=>e).filter(e=>Tp(e)||e===`pass`).map((e,t)=>Tp(e)&&M(L,{move:e,class:`stone-number`,children:M(`text`,{transform:`scale(0.01)`,children:t+1})},e)):null}var vm={width:15,height:10,last:null,winning:[]},ym=[`...............`,`...............`,`.........X.....`,`....O...X.O....`,`...X.OOXOX..O..`,`..O.XOXXO.X....`,`.....OX.OX.....`,`....O..X.......`,`...............`,`...............`],bm=[`...............`,`...............`,`......OX.......`,`...O...XO.X....`,`.....XX....O...`,`...XO.O..O.....`,`........OX.....`,`...............`,`...............`,`...............`],xm={X:`N`,O:`B`},Sm=(e,t)=>`${e.map(e=>e.replace(/./g,e=>xm[e]??`0`)).join(`/`)}:${`NB`.charAt(t)}`,Cm=(e=``)=>[`soosyrv8`,`taraguchi10`].includes(e),wm={Board:function({table:e,play:t}){let n=Sp(e),r=_p(e.name),i=e.hint===null||Tp(e.hint)?e.hint:Ep(e.hint),a=Cp[n.next]??1,o=t=>tm(e,t)===null?null:t,s=n=>t(tm(e,n)??n),c=hl({table:e,size:n,countsUpwards:r.countsUpwards,focus:i??n.last,describe:dm,choose:(e,t)=>{let n=t!==`rough`&&o(e)!==null;return n&&s(e),n}}),[l,u]=[o(c.aimed),o(c.hovered)],d=l??u,f=am(e)?.points,p=at(()=>M(hm,{board:n,skin:r,failed:f}),[n,r,f]);return M(`div`,{class:N(`grid-game ${r.name}`,{pointing:u!==null}),children:[M(gc,{table:e,badge:e=>n.black!==null&&M(fm,{skin:r,colour:e===n.black?1:2})}),M(_o,{size:n,aim:c,hinted:i,children:[p,M(_m,{table:e}),M(mm,{board:n,skin:r}),d&&M(L,{move:d,class:`ghost`,children:M(r.Piece,{colour:a,seed:0})})]}),nm(e)&&M(pm,{table:e,play:t}),M(`div`,{class:`board-bar`,children:[l&&M(wl,{variant:`primary`,icon:`check`,label:V.confirm(xp(l,n)),onClick:()=>s(l)}),M(fa,{table:e,text:gm(e,c.aimed),hidden:l!==null}),!l&&e.legal.includes(`pass`)&&M(wl,{label:V.pass,onClick:()=>t(`pass`)}),M(ga,{camera:c.camera})]})]})},Cover:function({name:e}){let t=_p(e),n=e===`renju`?{rows:bm,forbidden:[`7,4`]}:{rows:ym,forbidden:[]};return M(`svg`,{class:t.name,viewBox:`1.5 1.4 11 6`,preserveAspectRatio:`xMidYMid slice`,children:M(`g`,{transform:`rotate(-5 7 4.5)`,children:M(hm,{skin:t,board:{...vm,...n}})})})},hasStones:!0,Editor:function(e){let[t,n]=[Sp(e.table),_p(e.table.name)],r=(e,t)=>({mark:e,label:B(n.colours[t]),icon:M(fm,{skin:n,colour:t+1})});return M(ou,{...e,skin:n.name,countsUpwards:n.countsUpwards,rows:t.rows,brushes:[r(`X`,0),r(`O`,1)],mover:+(t.next===`O`),draw:e=>M(hm,{skin:n,board:{...t,rows:e,last:null,winning:[],forbidden:[]}}),name:e=>xp(e,t),write:Sm})},Move:function({move:e,table:t}){return Tp(e)?M(b,{children:xp(e,Sp(t))}):M(b,{children:cm(t,e)})},History:function({table:e}){if(e.moves.length===0)return M(`p`,{class:`no-moves`,children:V.noMoves});let[t,n]=[Sp(e),_p(e.name)];return M(`ol`,{class:`move-list`,children:e.moves.map(({seat:r,move:i},a)=>{let o=rm(i,t.rows);return Tp(i)?M(`li`,{children:[o&&M(fm,{skin:n,colour:o}),xp(i,t)]},a):M(`li`,{class:`choice`,children:lm(e,U(e,r??0),i)},a)})})},subtitle:V.subtitle,controls:[`undo`,`hint`,`resign`],shortcuts:[],switches:{caro:{name:`blocked-ends`,label:V.blockedEnds,off:{rules:`freestyle`}}},applies:function(e,{rules:t=``}){return e===`edge`?t.startsWith(`caro`):e!==`closed-overline`||t===`caro`},implied:function(e,t,{opening:n}){return e===`opening`&&Cm(t)?{rules:`renju`}:e===`rules`&&t!==`renju`&&Cm(n)?{opening:`free`}:{}},roleOf:function(e,t,{opening:n}){return n&&n!==`free`?e===1?V.laysThree:V.picksColour:B(_p(t).colours[e===1?0:1])},botNames:[`Minh`,`Lan`],positionHelp:V.positionHelp},Tm={paulista:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:`Ko`,manilhas:[`Ao`,`Ae`,`Ac`,`Ap`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]},mineiro:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:null,manilhas:[`7o`,`Ae`,`7c`,`4p`],stakes:[2,4,6,10,12],matchPoint:10,partnersShareAt:[[10,0],[10,1],[10,2],[10,3],[10,4],[10,5],[10,6],[10,7],[10,8],[10,9],[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9]]},velha:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:null,manilhas:[`7o`,`Ae`,`7c`,`4p`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]},limpo:{ranks:[`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:`Ko`,manilhas:[`Ao`,`Ae`,`Ac`,`Ap`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]}},Em=e=>A(`truco-points`,{count:e}),eh={paulista:`Paulista`,mineiro:`Mineiro`,velha:`Manilha velha`,limpo:`Baralho limpo`},th={6:`Seis!`,9:`Nove!`,10:`Dez!`,12:`Doze!`},nh=e=>th[e]??`Truco!`,J={subtitle:({mode:e=``,reraise:t=`on`})=>A(`truco-subtitle`,{mode:eh[e]??e,reraise:t}),inPairs:A(`truco-in-pairs`),team:e=>A(`online-team`,{side:e}),positionHelp:A(`truco-position-help`),card:(e,t)=>A(`truco-card`,{rank:A(`truco-rank`,{rank:e}),suit:t}),hiddenCard:A(`truco-hidden-card`),manilha:(e,t=!1)=>A(t?`truco-zap`:`truco-manilha`,{card:e}),playedDown:e=>A(`truco-played-down`,{card:e}),handOf:e=>A(`truco-hand-of`,{name:e}),trick:A(`truco-trick`),vira:A(`truco-vira`),manilhas:A(`truco-manilhas`),score:(e,t,n)=>A(`truco-score`,{team:e,score:t,target:n}),points:e=>e.join(`–`),stake:A(`truco-stake`),trickMark:(e,t)=>A(`truco-trick-mark`,{trick:e,outcome:t}),shout:nh,answers:{accept:A(`truco-i-accept`),fold:A(`truco-i-fold`)},accept:e=>e===null?A(`truco-play-hand`):A(`truco-accept`,{stake:e}),fold:A(`truco-fold`),foldCost:e=>A(`truco-fold-cost`,{cost:e}),faceDown:A(`truco-face-down`),dealing:A(`truco-dealing`),answer:e=>A(`truco-answer`,{stake:e}),decide:e=>A(`truco-decide`,{score:e}),deciding:(e,t)=>A(`truco-deciding`,{score:e,team:t}),ferro:e=>A(`truco-ferro`,{turn:e}),blind:e=>A(`truco-blind`,{turn:e}),chooseDown:A(`truco-choose-down`),anyCard:A(`truco-any-card`),hint:e=>A(`truco-hint`,{advice:e}),hand:e=>A(`truco-hand`,{number:e}),played:e=>A(`truco-played`,{name:e}),hid:e=>A(`truco-hid`,{name:e}),raised:(e,t)=>A(`truco-raised`,{name:e,shout:nh(t)}),accepted:(e,t)=>A(`truco-accepted`,{name:e,points:Em(t)}),folded:e=>A(`truco-folded`,{name:e}),tookTrick:e=>A(`truco-took-trick`,{name:e}),trickTied:A(`truco-trick-tied`),wonHand:(e,t)=>A(`truco-won-hand`,{team:e,points:Em(t)}),why:A(`truco-why`),handTied:A(`truco-hand-tied`)},rh=({mode:e=`paulista`})=>Tm[e],ih=e=>e.charAt(0),ah=e=>e.charAt(1),oh=e=>e===`?`?J.hiddenCard:J.card(ih(e),ah(e)),sh=64;function ch(e){let{x:t,y:n}=e.getBoundingClientRect();return[...e.querySelectorAll(`[data-card]`)].map(e=>{let{left:r,top:i,width:a,height:o}=e.getBoundingClientRect();return{card:e.dataset.card??``,box:{left:r-t,top:i-n,width:a,height:o}}})}function lh({table:e}){let{drawings:t,draw:n}=ot(Ea),r=it(null),[i,a]=D([]),o=t.length>0||n!==null;return rt(()=>{let e=r.current?.parentElement;if(!e)return;let t=()=>a(ch(e)),n=new ResizeObserver(t);return n.observe(e),e.addEventListener(`animationend`,t),()=>{n.disconnect(),e.removeEventListener(`animationend`,t)}},[e.board,o]),o?M(`div`,{ref:r,class:`card-drawings`,children:[M(`svg`,{"aria-hidden":`true`,children:M(`g`,{transform:`scale(${sh})`,children:M(no,{centreOf:function(e){let t=i.find(t=>t.card===e)?.box;return t?{x:(t.left+t.width/2)/sh,y:(t.top+t.height/2)/sh}:null}})})}),n&&i.map(({card:e,box:t})=>M(`button`,{"aria-label":oh(e),style:Object.entries(t).map(([e,t])=>`${e}:${t}px`).join(`;`),onClick:()=>n(e)},e))]}):null}var uh=e=>e.replace(/@.*/,``),Y=e=>e.board,dh=[`south`,`east`,`north`,`west`],fh=(e,t)=>uh(e)===t,ph=`-down`,mh=e=>e.tricks.findLast(({plays:e})=>e.length>0),hh=e=>e.filter(({type:e})=>e===`deal`).length,gh=({type:e})=>e!==`trick`&&e!==`hand`;function _h({table:e,play:t,call:n,children:r}){let i=e.legal.find(e=>fh(e,n));if(!i)return null;let a=e.hint!==null&&fh(e.hint,n);return M(`button`,{class:N(`button ${n}`,{gold:n===`raise`,hinted:a}),"data-play":n===`accept`||void 0,onClick:()=>t(i),children:r})}function vh({down:e,onDown:t,...n}){let{legal:r,hint:i}=n.table,{asked:a,next_stake:o,fold_cost:s}=Y(n.table);return M(b,{children:[M(`div`,{class:`calls`,children:[r.some(e=>e.endsWith(`-down`))&&M(`button`,{class:N(`button`,{hinted:!e&&!!i?.endsWith(`-down`)}),"aria-pressed":e,onClick:()=>t(!e),children:[M(P,{name:`flip`}),J.faceDown]}),M(_h,{call:`accept`,...n,children:[M(P,{name:`check`}),J.accept(a)]}),M(_h,{call:`raise`,...n,children:J.shout(o??0)})]}),M(_h,{call:`fold`,...n,children:[J.fold,` `,M(`small`,{children:J.foldCost(s)})]})]})}var yh=`#e9ad2f`,bh=`#efc398`,xh=`#4a2c1a`,Sh=`#d9b25f`,Ch=`#fff6e0`,wh={K:{over:M(b,{children:[M(`path`,{d:`M-15 0Q-15 22 0 29 15 22 15 0 11 9 0 6-11 9-15 0Z`,fill:`#d8d2c6`}),M(`path`,{d:`M-4 11Q0 14 4 11`,fill:`none`,stroke:xh,"stroke-width":`1.5`}),M(`path`,{d:`M-16-10-19-32-9-22 0-36 9-22 19-32 16-10Z`,fill:yh}),M(`circle`,{cy:`-17`,r:`3`,fill:`currentColor`})]})},Q:{behind:M(`path`,{d:`M-22 22C-27-34 27-34 22 22Z`,fill:xh}),over:M(b,{children:[M(`path`,{d:`M-16 0C-18-24 18-24 16 0Q5-4 0-12-5-4-16 0Z`,fill:xh}),M(`path`,{d:`M-12-17-14-29-6-24 0-33 6-24 14-29 12-17Q0-21-12-17Z`,fill:yh}),M(`path`,{d:`M-4 9Q0 7.5 4 9 0 14-4 9Z`,fill:`#c22f22`}),M(`path`,{d:`M-16 9h0M16 9h0`,stroke:yh,"stroke-width":`5`})]})},J:{over:M(b,{children:[M(`path`,{d:`M-13-13Q-12-31 0-28 12-31 13-13Z`,fill:Sh}),M(`path`,{d:`M-13-17H13`,stroke:`currentColor`,"stroke-width":`4`,"stroke-linecap":`butt`}),M(`path`,{d:`M-27-16Q0-12 27-16 20-6 0-7-20-6-27-16Z`,fill:Sh}),M(`path`,{d:`M0 6Q-6 4-10 10-3 11 0 8 3 11 10 10 6 4 0 6Z`,fill:xh})]})}};function Th({rank:e}){let t=wh[e];return M(`g`,{"stroke-linecap":`round`,children:[t?.behind,M(`path`,{d:`M-28 46Q-28 20 0 18 28 20 28 46Z`,fill:`currentColor`}),M(`path`,{d:`M-13 20 0 38 13 20 0 14Z`,fill:Ch}),M(`path`,{d:`M-14 21 0 39 14 21M-24 42H24`,fill:`none`,stroke:yh,"stroke-width":`2.5`}),M(`ellipse`,{rx:`15`,ry:`18`,fill:bh}),M(`path`,{d:`M-9 5h0M9 5h0`,stroke:`#e79a7c`,"stroke-width":`6`}),t?.over,M(`path`,{d:`M-6-1h0M6-1h0`,stroke:xh,"stroke-width":`3.2`})]})}var Eh={o:`M0-10Q3.5-4.5 8.2 0 3.5 4.5 0 10-3.5 4.5-8.2 0-3.5-4.5 0-10Z`,e:`M0-10C3-5 9-2.5 9 2.2 9 7 3.5 8 1 4.5Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.5C-3.5 8-9 7-9 2.2-9-2.5-3-5 0-10Z`,c:`M0 9.5C-3 4.5-9.3 1-9.3-4-9.3-10-2-11 0-5 2-11 9.3-10 9.3-4 9.3 1 3 4.5 0 9.5Z`,p:`M-2.6-1.8A4.5 4.5 0 1 1 2.6-1.8 4.5 4.5 0 1 1 1 3.6Q1.2 8 3.8 10H-3.8Q-1.2 8-1 3.6A4.5 4.5 0 1 1-2.6-1.8Z`},eg=e=>e===`o`||e===`c`?`red-suit`:`black-suit`;function tg({suit:e,x:t=0,y:n=0,size:r}){return M(`path`,{d:Eh[e],fill:`currentColor`,transform:`translate(${t} ${n}) scale(${r/20})`})}var ng={2:[[0,-.7],[0,.7]],3:[[0,-1],[0,0],[0,1]],4:[[-1,-.7],[1,-.7],[-1,.7],[1,.7]],5:[[-1,-1],[1,-1],[0,0],[-1,1],[1,1]],6:[[-1,-1],[1,-1],[-1,0],[1,0],[-1,1],[1,1]],7:[[-1,-1],[1,-1],[0,-.5],[-1,0],[1,0],[-1,1],[1,1]]};function rg({rank:e,suit:t}){if(e===`A`)return M(tg,{suit:t,size:56});let n=ng[e];if(!n)return M(Th,{rank:e});let r=n.length>5?21:26;return n.map(([e,n],i)=>M(tg,{suit:t,x:20*e,y:29*n,size:r},i))}function ig({card:e}){let[t,n]=[ih(e),ah(e)];return M(`g`,{class:eg(n),children:[M(`text`,{class:`rank`,x:`20`,y:`34`,children:t}),M(tg,{suit:n,x:45,y:22,size:22}),M(`g`,{transform:`translate(50 86)`,children:M(rg,{rank:t,suit:n})})]})}var ag=()=>M(`g`,{class:`card-back`,transform:`translate(50 70)`,children:[M(`rect`,{x:`-43`,y:`-63`,width:`86`,height:`126`,rx:`6`}),M(`path`,{class:`trim`,d:`M-36-56H36V56H-36ZM0-56 36 0 0 56-36 0Z`}),M(`path`,{class:`dots`,d:`M-24-42h0M24-42h0M-24 42h0M24 42h0`}),[0,90,180,270].map(e=>M(`path`,{class:`petal`,d:`M0-3C-11-9-8-19 0-24 8-19 11-9 0-3Z`,transform:`rotate(${e})`},e))]});function og({card:e,manilha:t=!1}){return M(b,{children:[M(`rect`,{class:t?`card-stock gilt`:`card-stock`,x:`1`,y:`1`,width:`98`,height:`138`,rx:`9`}),e===`?`?M(ag,{}):M(ig,{card:e}),t&&M(`path`,{class:`star`,d:`m80 9 3.5 8 8.5 1-6.5 6 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-6 8.5-1Z`})]})}function sg({card:e,manilhas:t=[],down:n=!1}){let r=!n&&t.includes(e),i=r?J.manilha(oh(e),e===t.at(-1)):oh(e);return M(`svg`,{class:`card`,viewBox:`0 0 100 140`,"data-card":e===`?`?void 0:e,role:`img`,"aria-label":n?J.playedDown(i):i,children:M(og,{card:n?`?`:e,manilha:r})})}function cg({card:e}){return M(`span`,{class:`card-chip ${eg(ah(e))}`,role:`img`,"aria-label":oh(e),children:[ih(e),M(`svg`,{viewBox:`-10 -10 20 20`,"aria-hidden":`true`,children:M(tg,{suit:ah(e),size:20})})]})}function lg({board:{vira:e,manilhas:t}}){return M(b,{children:[M(`figure`,{class:`deck`,children:[M(`div`,{children:[M(sg,{card:`?`}),e&&M(sg,{card:e},e)]}),e&&M(`figcaption`,{children:J.vira})]}),t.length>0&&M(`figure`,{class:`manilhas`,children:[M(`div`,{children:t.map(e=>M(cg,{card:e},e))}),M(`figcaption`,{children:J.manilhas})]})]})}var ug=[1,2,3],dg={open:null,tied:`equal`,won:`check`,lost:`close`};function fg({number:e,outcome:t}){let n=dg[t];return M(`span`,{class:`trick-mark ${t}`,role:`img`,"aria-label":J.trickMark(e,t),children:n&&M(P,{name:n})})}function pg({table:e,side:t}){let{score:n,target:r}=Y(e),i=n[t-1]??0,a=ls(e,t);return M(`div`,{class:`team`,"data-side":t,role:`group`,"aria-label":J.score(a,i,r),children:[M(`strong`,{children:i},i),M(`b`,{children:a}),M(`div`,{class:`trick-marks`,children:ug.map(n=>M(fg,{number:n,outcome:function(e,t,n){let r=Y(e).tricks[n-1];return r?.done?r.winner===null?`tied`:os(e,r.winner)===t?`won`:`lost`:`open`}(e,t,n)},n))})]})}function mg({table:e}){let{stake:t}=Y(e);return M(`div`,{class:`scoreboard`,children:[M(pg,{table:e,side:1}),M(`p`,{class:`stake`,children:[M(`small`,{children:J.stake}),` `,M(`strong`,{children:t},t)]}),M(pg,{table:e,side:2})]})}function hg({remark:e,asked:t}){return e.type===`raise`?M(`p`,{class:N(`bubble`,{shout:e.stake===t}),children:J.shout(e.stake)}):M(`p`,{class:`bubble`,children:J.answers[e.type]})}function gg({table:e,seat:t,place:n,wrap:r=e=>e}){let{hands:i,manilhas:a,log:o,asked:s}=Y(e),c=i[t-1]??[],l=function(e,t){let n=e.findLastIndex(({type:e})=>e===`play`||e===`deal`)+1;return e.slice(n).findLast(e=>`seat`in e&&e.seat===t)}(o,t),u=c.some(e=>e!==`?`);return M(`div`,{class:`seat ${n}`,children:[M(hc,{table:e,seat:t}),M(`ul`,{class:N(`hand`,{open:u}),"aria-label":J.handOf(U(e,t)),children:c.map((e,t)=>M(`li`,{children:r(M(sg,{card:e,manilhas:a}),e,t)},e===`?`?t:e))},hh(o)),l&&M(hg,{remark:l,asked:s},o.indexOf(l))]})}function _g(e,t){switch(t.type){case`play`:return(t.card===null?J.hid:J.played)(U(e,t.seat));case`raise`:return J.raised(U(e,t.seat),t.stake);case`accept`:return J.accepted(U(e,t.seat),t.stake);case`fold`:return J.folded(U(e,t.seat));case`trick`:return t.winner===null?J.trickTied:J.tookTrick(U(e,t.winner));case`hand`:return t.winner===null?J.handTied:J.wonHand(ls(e,t.winner),t.points)}}function vg(e,t){let{next_stake:n,asked:r,blind:i}=Y(e);return fh(t,`raise`)?J.shout(n??0):fh(t,`accept`)?J.accept(r):fh(t,`fold`)?J.fold:i?J.anyCard:t.endsWith(`-down`)?J.playedDown(oh(t)):oh(t)}function yg(e){let{log:t,asked:n,deciding:r,score:i,ferro:a,blind:o}=Y(e),s=t.at(-1),c=ms(e),l=e.legal.length>0;if(e.paused||e.hinting)return c;if(s?.type===`hand`)return _g(e,s);if(e.result)return``;if(!s)return J.dealing;if(e.hint)return J.hint(vg(e,e.hint));if(r!==null){let t=i[r-1]??0;return l?J.decide(t):J.deciding(t,ls(e,r))}return n!==null&&l?J.answer(n):s.type===`trick`?`${_g(e,s)}. ${c}`:o?J.blind(c):a?J.ferro(c):c}function bg({board:e,place:t}){let n=mh(e);return M(`div`,{class:`trick`,role:`group`,"aria-label":J.trick,children:n?.plays.map(({seat:r,card:i,down:a})=>M(`div`,{class:N(`played ${t(r)}`,{best:n.winner===r,beaten:n.done&&n.winner!==r}),children:M(sg,{card:i,down:a,manilhas:e.manilhas})},`${r} ${i}`))})}var xg={deal:A(`analysis-truco-deal`),calls:{raise:A(`reasons-raise`),accept:A(`reasons-accept`),fold:A(`reasons-fold`)},down:A(`reasons-down`),blindCard:e=>A(`analysis-truco-blind-card`,{place:e}),points:e=>A(`analysis-truco-points`,{team:e}),leads:A(`analysis-truco-leads`),yourSeat:A(`analysis-truco-your-seat`),pickPartners:A(`analysis-truco-pick-partners`),pickVira:A(`analysis-truco-pick-vira`),pickCards:e=>A(`analysis-truco-pick-cards`,{left:e}),whatDid:e=>A(`analysis-truco-what-did`,{name:e}),likely:e=>A(`analysis-truco-likely`,{name:e})},Sg={raise:A(`reasons-raise`),accept:A(`reasons-accept`),fold:A(`reasons-fold`)},Cg=[`position`,`tricks`,`table`,`their_raise`,`seats`,`manilhas`],wg=e=>vi(Math.round(10*e)/10+0),Tg=e=>k(`fuzzy-${e}`)??e.replaceAll(`_`,` `),Eg=e=>k(`reasons-label-${e}`)??Si(Tg(e)),e_=e=>e.map(({name:e})=>Tg(e)).join(` ${A(`reasons-or`)} `),t_=e=>e.replace(/(\w+) is (not )?(\w+)|\b(?:and|or)\b/g,(e,t,n,r)=>{if(!t||!r)return A(e===`and`?`reasons-and`:`reasons-or`);let i={variable:Tg(t),term:Tg(r)};return A(n?`reasons-is-not`:`reasons-is`,i)}),n_=({terms:e})=>e.filter(({degree:e})=>e>0).sort((e,t)=>t.degree-e.degree),X={holding:A(`reasons-holding`),chances:A(`reasons-chances`),calls:Sg,play:A(`reasons-play`),down:A(`reasons-down`),chosen:A(`reasons-chosen`),percent:yi,likely:e=>A(`reasons-likely`,{seat:e}),anyOfRank:e=>A(`reasons-any-of-rank`,{rank:e}),aggression:e=>A(`reasons-aggression`,{index:`${e>0?`+`:``}${wg(e)}`}),passive:A(`reasons-passive`),aggressive:A(`reasons-aggressive`),controller:e=>k(`reasons-controller-${e}`)??e,inputs:A(`reasons-inputs`),rules:A(`reasons-rules`),rule:e=>A(`reasons-rule`,{number:e}),noRule:A(`reasons-no-rule`),sentence:e=>{let[t=``,n=``]=e.replace(/^if /i,``).split(` then `);return[`${A(`reasons-if`,{clauses:t_(t)})} `,A(`reasons-then`,{clauses:t_(n)})]},variable:Eg,reading:e=>{let[t,n]=n_(e);if(e.name.endsWith(`_card`)&&e.value===0)return A(`reasons-no-card`);if(!t)return wg(e.value);let r=e_(n&&t.degree<1?[t,n]:[t]);return Cg.includes(e.name)?r:`${wg(e.value)}, ${r}`},conclusion:e=>{let t={variable:Eg(e.name),terms:e_(n_(e))||A(`reasons-undecided`)};return e.name===`card`?A(`reasons-conclusion`,t):A(`reasons-conclusion-chance`,{...t,chance:yi(e.value)})}};function r_({move:e}){let t=uh(e);return t.startsWith(`deal`)?M(`b`,{children:xg.deal}):t.startsWith(`card`)?M(b,{children:xg.blindCard(Number(t.slice(-1)))}):M(b,{children:[xg.calls[t]??(!t.startsWith(`?`)&&M(cg,{card:t.slice(0,2)})),t.endsWith(`-down`)&&` ${xg.down}`]})}function i_(e){let t=it(null);return nt(()=>{t.current?.scrollIntoView({block:`nearest`})},[e]),t}var a_=e=>rh(sc(e.game).options);function o_({table:e,picked:t=[],taken:n=[],onPick:r}){let{ranks:i,suits:a}=a_(e),o=a.flatMap(e=>i.map(t=>t+e));return M(`div`,{class:`card-picker`,style:{"--ranks":i.length},children:o.map(e=>M(`button`,{"aria-pressed":t.includes(e),disabled:n.includes(e),onClick:()=>r(e),children:M(cg,{card:e})},e))})}function s_({title:e,isWanted:t,children:n}){let r=i_();return M(`details`,{class:`recorder`,open:t,ref:t?r:void 0,children:[M(`summary`,{"aria-live":`polite`,children:e}),n]},t)}function c_({table:e,play:t,isWanted:n}){let[r,i]=D(e.viewer??1),[a,o]=D([]),s=+!!a_(e).vira,c=function(e,t){let[n,{score:r}]=[os(e,t),Y(e)],[i,a]=n===1?r:r.toReversed(),o=a_(e).partnersShareAt.some(([e,t])=>e===i&&t===a);return[t,...e.seats.map((e,t)=>t+1).filter(e=>e!==t).filter(t=>o&&os(e,t)===n)]}(e,r),l=W(s+3*c.length).map(e=>a[e]??null),u=l.slice(s,s+3).filter(e=>e===null).length,d=u>0?xg.pickCards(u):xg.pickPartners;return M(s_,{title:s>0&&l[0]===null?xg.pickVira:d,isWanted:n,children:[e.moves.length===0&&M(nu,{label:xg.yourSeat,value:r,entries:e.seats.map((t,n)=>[n+1,U(e,n+1)]),onChange:i}),M(o_,{table:e,picked:l,onPick:function(n){let r=l.includes(n),i=l.with(l.indexOf(r?n:null),r?null:n);if(o(i),i.includes(null))return;let a=e.seats.map((e,t)=>{let n=c.indexOf(t+1);return n<0?[`?`,`?`,`?`]:i.slice(s+3*n).slice(0,3)});t([`deal`,s>0?i[0]:`-`,...a].join(`:`))}})]})}var l_=[{card:`Kc`,turn:-22},{card:`Qo`,turn:0},{card:`4p`,turn:22}];function u_({share:e,children:t}){return M(`li`,{class:`share`,style:{"--share":`${100*e}%`},children:[M(`span`,{children:t}),M(`b`,{children:X.percent(e)})]})}function d_({reading:e}){let{name:t,value:n,range:r,terms:i}=e,a=Math.min(100,Math.max(0,100*(n-r[0])/(r[1]-r[0])));return M(`li`,{children:[M(`small`,{children:X.variable(t)}),X.reading(e),M(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:[i.map(({name:e,degree:t,outline:n})=>M(`polygon`,{points:`0,100 ${n.map(([e,t])=>`${e},${100-t}`).join(` `)} 100,100`,"fill-opacity":.6*t},e)),M(`line`,{x1:a,x2:a,y1:-10,y2:110})]})]})}function f_({rule:e}){let[t,n]=X.sentence(e);return M(b,{children:[t,M(`strong`,{children:n})]})}function p_({controller:e}){let{name:t,inputs:n,rules:r,outputs:i}=e;return M(`section`,{children:[M(`h3`,{children:X.controller(t)}),M(`p`,{children:i.map(X.conclusion).join(` `)}),M(`ul`,{class:`inputs`,"aria-label":X.inputs,children:n.map(e=>M(d_,{reading:e},e.name))}),M(`ul`,{"aria-label":X.rules,children:r.map(({number:e,text:t,strength:n})=>M(u_,{share:n,children:[M(`small`,{children:X.rule(e)}),` `,M(f_,{rule:t})]},e))}),r.length===0&&M(`p`,{children:X.noRule})]})}var m_=12;function h_({index:e}){return M(`figure`,{class:`gauge`,children:[M(`figcaption`,{children:X.aggression(e)}),M(`div`,{"aria-hidden":`true`,children:[M(`small`,{children:X.passive}),M(`span`,{style:{"--place":`${50+50*e/m_}%`}}),M(`small`,{children:X.aggressive})]})]})}function g_({likely:{seat:e,cards:t}}){return M(`section`,{children:[M(`h3`,{children:X.likely(e)}),M(`ul`,{"aria-label":X.likely(e),children:t.map(([e,t])=>M(u_,{share:t,children:e.length>1?M(cg,{card:e}):X.anyOfRank(e)},e))})]})}function __({move:e}){let t=X.calls[e];return t?M(b,{children:t}):M(b,{children:[X.play,` `,M(cg,{card:e.slice(0,2)}),` `,e.endsWith(`-down`)&&X.down]})}var v_={dots:fu,draughts:rp,gomoku:wm,truco:{Board:function({table:e,play:t}){let n=Y(e),r=function(e){let t=it(1);return t.current=e.viewer??e.handover??t.current,t.current}(e),i=t=>function(e,t,n){return dh[(e-t+n)%n*dh.length/n]??`north`}(t,r,e.seats.length),[a,o]=D(!1);rt(()=>o(!1),[e.moves.length]);let s=(i,o,s)=>{let c=function(e,t,n,r){return t===`?`?e.filter(e=>/^card\d$/.test(e))[n]:e.find(e=>e===(r?t+ph:t))}(e.legal,o,s,a),l=!!e.hint?.startsWith(o),u=o===`?`?n.hands[r-1]?.length:o;return M(`button`,{class:N(`held`,{down:a,hinted:l}),"data-play":!0,disabled:!c,onClick:()=>c&&t(c),children:i},u)};return M(`div`,{class:`truco`,children:[M(mg,{table:e}),M(`div`,{class:`felt baize`,"data-seats":e.seats.length,children:[M(lg,{board:n}),M(bg,{board:n,place:i}),e.seats.map((t,n)=>{let r=n+1,a=r===e.viewer?s:void 0;return M(gg,{table:e,seat:r,place:i(r),wrap:a},r)}),M(fa,{class:`prompt`,table:e,text:a?J.chooseDown:yg(e)}),M(vh,{table:e,play:t,down:a,onDown:o}),M(lh,{table:e})]})]})},Cover:function(){return M(`svg`,{class:`baize`,viewBox:`-125 -92 250 180`,children:l_.map(({card:e,turn:t})=>M(`g`,{transform:`rotate(${t} 0 130) translate(-50 -78)`,children:M(og,{card:e})},e))})},History:function({table:e,explain:t}){let{log:n}=Y(e),r=n=>n!==null&&e.explained.includes(n)&&M(`button`,{class:`why`,onClick:()=>t?.(n),children:J.why});return M(`ol`,{class:`log`,children:n.map((t,i)=>M(`li`,{"data-event":t.type,children:[t.type===`deal`?J.hand(hh(n.slice(0,i+1))):_g(e,t),t.type===`deal`&&t.vira&&M(`small`,{children:[J.vira,` `,M(cg,{card:t.vira})]}),t.type===`play`&&t.card&&M(cg,{card:t.card}),t.type===`hand`&&M(`span`,{children:J.points(t.score)}),r(function(e,t){let n=e[t];return n&&gh(n)?e.slice(0,t).filter(gh).length:null}(n,i))]},i))})},Reasons:function({why:e}){let t=e,{cards:n,chances:r}=t;return M(`div`,{class:`reasons`,children:[M(`p`,{class:`holding`,children:[X.holding,n.map(e=>M(cg,{card:e},e))]}),M(`ul`,{"aria-label":X.chances,children:r.map(([e,t],n)=>M(u_,{share:t,children:[M(__,{move:e}),` `,n===0&&M(`strong`,{children:X.chosen})]},e))}),`likely`in t?t.likely.map(e=>M(g_,{likely:e},e.seat)):M(b,{children:[M(h_,{index:t.aggression}),t.controllers.map(e=>M(p_,{controller:e},e.name))]})]})},Move:r_,Editor:function({table:e,onChange:t}){let{score:n,target:r,leader:i}=Y(e),[{score:a,leader:o},s]=Sl({score:n.map(e=>Math.min(e,r-1)),leader:i}),c=`${a.join(`-`)}/${o}`;return nt(()=>t(c),[c]),M(`div`,{class:`card-panel`,children:[a.map((t,n)=>M(tu,{label:xg.points(ls(e,n+1)),value:t,entries:W(r).map(e=>[e,String(e)]),onChange:e=>s({score:a.with(n,e)})},n)),M(nu,{label:xg.leads,value:o,entries:e.seats.map((t,n)=>[n+1,U(e,n+1)]),onChange:e=>s({leader:e})})]})},Recorder:function(e){let{table:t,unseen:n,play:r,isWanted:i}=e,[a]=t.turn;if(a===void 0)return t.result?null:M(c_,{...e},t.moves.length);if(n.length===0)return null;let{vira:o,hands:s,tricks:c}=Y(t),l=n.filter(e=>e in xg.calls),u=l.length<n.length,d=u&&c[0]?.done,f=[o,...s.flat(),...c.flatMap(({plays:e})=>e.map(({card:e})=>e))];return M(s_,{title:xg.whatDid(U(t,a)),isWanted:i,children:[u&&M(o_,{table:t,taken:f,onPick:r}),M(`div`,{class:`buttons`,children:[...l,...d?[`?`+ph]:[]].map(e=>M(`button`,{class:`button`,onClick:()=>r(e),children:M(r_,{move:e})},e))})]})},Inference:function({why:e,table:t}){return e.likely.map(({seat:e,cards:n})=>M(`section`,{class:`inference`,children:[M(`h3`,{children:xg.likely(U(t,e))}),M(`ul`,{children:n.map(([e,t])=>M(`li`,{style:{"--share":`${100*t}%`},children:[e.length>1?M(cg,{card:e}):M(`b`,{children:e}),M(`small`,{children:X.percent(t)})]},e))})]},e))},subtitle:J.subtitle,score:e=>J.points(Y(e).score),isLucky:!0,controls:[`hint`,`resign`],shortcuts:[{label:J.inPairs,options:{seats:`4`}}],roleOf:(e,t,{seats:n})=>n===`4`?J.team(2-e%2):null,partner:`level7`,botNames:[`Cida`,`Tião`,`Bia`,`Zeca`],positionHelp:J.positionHelp}};function y_({family:e}){let t=v_[e];if(!t)throw Error(`no board is registered for the family "${e}"`);return t}var b_=[...W(7).map(e=>`level${e+1}`),`master`],x_=.34,S_=e=>Ec(e,0,b_.length-1);function C_(e,t,n,r){if(n?t<Math.round(e):t>Math.round(e))return e;let i=t===Math.round(e)?e:t;return S_(n?r?i+x_:t+1:i-x_)}var w_=e=>S_(Number(bt(`skill.${e}`))||0),T_=(e,t)=>St(`skill.${e}`,String(t)),E_=e=>b_[Math.round(w_(e))]??``,e1=b_.slice(0,-1),t1=e=>e1[Math.round(w_(e))]??e1.at(-1)??``;function n1({family:e,players:t}){return(t.find(({name:t})=>t===E_(e))??t[0])?.name??null}function r1(e,t,n){let r=t.length===4&&t[(n+2)%4],i=e.players.find(({name:t})=>t===y_(e).partner);return r?i?.name:void 0}var i1={title:A(`puzzles-title`),kind:A(`puzzles-kind`),kinds:{rated:A(`puzzles-rated`),daily:A(`puzzles-daily`),own:A(`puzzles-own`)},noMistakes:A(`puzzles-no-mistakes`),unfetched:A(`puzzles-unfetched`),rating:e=>A(`puzzles-rating`,{rating:String(Math.round(e))}),puzzleRating:e=>A(`puzzles-puzzle-rating`,{rating:String(e)}),returned:A(`puzzles-returned`),phases:{asked:A(`puzzles-asked`),onward:A(`puzzles-onward`),judging:A(`puzzles-judging`),wrong:A(`puzzles-wrong`),solved:A(`puzzles-solved`),shown:A(`puzzles-shown`)},refutation:A(`puzzles-refutation`),left:e=>A(`puzzles-left`,{chance:yi(e)}),chance:e=>A(`puzzles-chance`,{chance:vi(e,{style:`percent`,minimumFractionDigits:1})}),solution:A(`puzzles-solution`),show:A(`puzzles-show`),next:A(`puzzles-next`),theme:e=>k(`puzzles-theme-${e}`)??e},a1=e=>`Player ${e}`,o1=[{stored:`You`,shown:j.you},...W(4).map(e=>({stored:a1(e+1),shown:j.player(e+1)}))],s1=e=>o1.find(({stored:t})=>t===e)?.shown??e,c1=e=>o1.find(({shown:t})=>t===e)?.stored??e,l1=[`resignation`,`time`,`agreement`,`forfeit`];function u1(e){let{game:t,position:n,moves:r,ply:i,ending:a,names:o,seat:s,task:c}=e,l={ending:a?.reason,winner:a?.winner},u={game:t,position:n,moves:r?.join(` `),...l,seat:s,task:c},d=new URLSearchParams;for(let[e,t]of Object.entries(u))t&&d.set(e,String(t));if(i!==void 0&&i!==r?.length&&d.set(`ply`,String(i)),o?.some(Boolean))for(let e of o)d.append(`name`,e);return`#/analysis?${d.toString().replace(/%(2C|3A|3D|2F)/g,decodeURIComponent)}`}function d1(e){let[t,n]=[e.get(`game`),e.get(`task`)],r=e.get(`moves`)?.split(` `).filter(Boolean)??[],i=t=>/^\d+$/.test(e.get(t)??``)?Number(e.get(t)):null,a=l1.find(t=>t===e.get(`ending`));return t===null?null:{game:t,position:e.get(`position`),moves:r,ply:Math.min(i(`ply`)??1/0,r.length),ending:a?{winner:i(`winner`),reason:a}:null,names:e.getAll(`name`),seat:i(`seat`),task:n===`review`||n===`set-up`?n:null}}function f1(e){let t=e.seats.flatMap(({yours:e},t)=>e?[t+1]:[]);return u1({game:cc(e),position:e.position,moves:e.moves.map(({move:e})=>e),ending:e.result?.reason===`board`?null:e.result,names:e.seats.map(({name:e})=>c1(e)),seat:t.length===1?t[0]:null,task:`review`})}function p1({game:e,player:t}){let n=new URLSearchParams({...e&&{game:e},...t&&{player:t}}).toString();return n&&`?${n}`}var m1={home:`#/`,lobby:`#/lobby`,games:`#/games`,analysis:`#/analysis`,puzzles:`#/puzzles`,club:`#/club`,profile:e=>`#/club?${new URLSearchParams({player:e}).toString()}`,tournament:e=>`#/tournaments/${e}`,projector:e=>`#/tournaments/${e}/projector`,studies:(e,t)=>`#/studies/${e}${t?`/${t}`:``}`,study:(e={})=>`#/study${p1(e)}`,results:e=>`#/study/results${p1(e)}`,table:e=>`#/t/${e}`,replay:({table:e,round:t})=>`#/games/${e}/${t}`};function h1(e){let[t=``,n]=e.split(/\?(.*)/),[,r,i,a=``]=t.split(`/`);if(r===`t`&&i)return{page:`table`,id:i};if(r===`games`&&i&&/^\d{1,9}$/.test(a))return{page:`replay`,game:{table:i,round:Number(a)}};if(r===`lobby`||r===`games`||r===`puzzles`)return{page:r};if(r===`studies`&&i)return{page:r,link:{study:i,chapter:a||null}};let o=new URLSearchParams(n),s=o.get(`player`);return r===`club`?s?{page:`profile`,name:s}:{page:r}:r===`tournaments`&&i?{page:`tournament`,id:i,isProjected:a===`projector`}:r===`analysis`?{page:r,link:d1(o)}:r===`study`?{page:i===`results`?i:r,game:o.get(`game`),player:o.get(`player`)}:{page:`home`}}function g1(){let[e,t]=D(()=>h1(location.hash));return nt(()=>{let e=()=>{t(h1(location.hash)),scrollTo(0,0)};return addEventListener(`hashchange`,e),()=>removeEventListener(`hashchange`,e)},[]),e}function _1(){let e=it(null);return rt(()=>{let t=e.current;return t?.showModal(),()=>t?.close()},[]),e}function v1({title:e,tools:t,onClose:n,children:r}){let i=_1(),a=st();return M(`dialog`,{ref:i,class:`dialog`,"aria-labelledby":a,onClose:({currentTarget:e})=>e.isConnected&&n(),children:[M(`header`,{children:[M(`h2`,{id:a,children:e}),t,M(`button`,{class:`button bare`,"aria-label":j.close,onClick:n,children:M(P,{name:`close`})})]}),r]})}function y1({icon:e,label:t,title:n=t,children:r}){let[i,a]=D(!1);return M(b,{children:[i&&M(v1,{title:n,onClose:()=>a(!1),children:r}),M(ma,{icon:e,label:t,variant:`bare`,onClick:()=>a(!0)})]})}function b1({view:e,class:t=``,skin:n,children:r}){return M(`svg`,{class:`diagram ${t}`,"data-look":n,viewBox:e.join(` `),style:{"--ratio":e[2]/e[3]},"aria-hidden":`true`,children:r})}var x1={rules:A(`rules-button`),title:e=>A(`rules-title`,{game:e}),verdicts:{wins:A(`rules-wins`),fails:A(`rules-fails`),allowed:A(`rules-allowed`),forbidden:A(`rules-forbidden`),captures:A(`rules-captures`),misses:A(`rules-misses`)}},S1=[`wins`,`allowed`,`captures`];function C1({verdict:e}){let[t,n]=[S1.includes(e),x1.verdicts[e]];return M(`span`,{class:N(`verdict-mark`,{ticked:t}),role:`img`,"aria-label":n,title:n,children:M(P,{name:t?`check`:`close`})})}function w1({rules:e,draw:t}){return M(`div`,{class:`rule-list`,children:e.map(({title:e,text:n,cases:r=[],figures:i})=>M(`section`,{children:[M(`div`,{children:[M(`h3`,{children:e}),` `,M(`p`,{children:n.join(` `)}),r.length>0&&M(`ul`,{children:r.map(e=>M(`li`,{children:e},e))})]}),M(`div`,{class:`diagrams`,children:i.map(({scene:e,alt:n,verdict:r})=>M(`figure`,{children:[M(`div`,{role:`img`,"aria-label":n,children:t(e)}),r&&M(C1,{verdict:r})]},n))})]},e))})}function T1(e){let t=e.split(`/`);return{width:t[0]?.length??0,height:t.length}}var E1=e=>e.split(`/`).flatMap((e,t)=>Array.from(e,(e,n)=>({x:n,y:t,mark:e}))).filter(({mark:e})=>e!==`.`),e0=`XO34`,t0={X:`1`,x:`1`,O:`2`,o:`2`},n0={X:`1`,x:`2`,O:`2`,o:`1`};function r0({picture:e,last:t,base:n,covered:r}){let i=t=>e.replace(/\w/g,e=>t[e]??e).split(`/`),a=(e,t)=>t?[{seat:e,chain:t.split(` `),ply:0,covered:e===2}]:[];return{...T1(e),dots:i(t0),holders:i(n0),bases:[...a(2,r),...a(1,n)],last:t??null}}var Z={goal:A(`rules-goal`),mostPoints:A(`rules-dots-most-points`),baseDot:e=>A(`rules-dots-base-dot`,{points:e}),lostDot:e=>A(`rules-dots-lost-dot`,{points:e}),komi:e=>A(`rules-dots-komi`,{points:e}),ends:A(`rules-dots-ends`),altGoal:A(`rules-dots-alt-goal`),turn:A(`rules-turn`),place:(e,t)=>A(`rules-dots-place`,{width:e,height:t}),headStart:A(`rules-dots-head-start`),allPrey:A(`rules-dots-all-prey`),altFirstDot:A(`rules-dots-alt-first-dot`),altStart:A(`rules-dots-alt-start`),capturing:A(`rules-dots-capturing`),surround:A(`rules-dots-surround`),atOnce:A(`rules-dots-at-once`),whenYouChoose:A(`rules-dots-when-you-choose`),closedForGood:A(`rules-dots-closed-for-good`),altClosed:A(`rules-dots-alt-closed`),altGap:A(`rules-dots-alt-gap`),edge:A(`rules-edge`),edgeIsSafe:A(`rules-dots-edge-is-safe`),altEdge:A(`rules-dots-alt-edge`),trap:A(`rules-dots-trap`),trapCloses:A(`rules-dots-trap-closes`),altTrap:A(`rules-dots-alt-trap`),pools:A(`rules-dots-pools`),poolsCount:A(`rules-dots-pools-count`),halves:A(`rules-dots-halves`),altPool:A(`rules-dots-alt-pool`),rescue:A(`rules-dots-rescue`),goFree:A(`rules-dots-go-free`),altRescue:A(`rules-dots-alt-rescue`),grounding:A(`rules-dots-grounding`),mayGround:A(`rules-dots-may-ground`),groundingCost:A(`rules-dots-grounding-cost`),altGrounding:A(`rules-dots-alt-grounding`)},i0=`2,0 3,1 2,2 1,1`,a0={empty:`....../..a.../....../......`,cross:`....../..ab../..dc../......`,"double-cross":`....../.abef./.dchg./......`,"four-crosses":`ab...ab/dc...dc/......./ab...ab/dc...dc`};function o0(e){let[t,n,r]=[e.komi,e[`base-dot`],e[`lost-dot`]];return{title:Z.goal,text:[Z.mostPoints,...G(n!==`1`,Z.baseDot(Number(n))),...G(r!==`0`,Z.lostDot(Number(r))),...G(t!==`0`,Z.komi(Number(t))),Z.ends],figures:[{scene:{picture:`.XX.O./XooXO./.XoX.O/O.X...`,base:`1,0 2,0 3,1 3,2 2,3 1,2 0,1`},alt:Z.altGoal}]}}function s0({size:e=``,start:t=``,seats:n}){let r=t===`empty`;return{title:Z.turn,text:[Z.place(...pu(e)),...G(!r,Z.headStart),...G(n!==`2`,Z.allPrey)],figures:[{scene:{picture:function(e,t){return(a0[e]??``).replace(/\w/g,e=>{let n=`abcdefgh`.indexOf(e),[r,i]=[n%4,Math.floor(n/4)];return r<4-4%t?e0.charAt((i+r)%t):`.`})}(t,Number(n)),last:r?`2,1`:void 0},alt:r?Z.altFirstDot:Z.altStart}]}}var c0=e=>({title:Z.capturing,text:[Z.surround,e?Z.whenYouChoose:Z.atOnce,Z.closedForGood],figures:[{scene:{picture:`.X../XoX./.X../....`,base:`1,0 2,1 1,2 0,1`,last:`1,2`},alt:Z.altClosed,verdict:`captures`},{scene:{picture:`.X../XOX./X.../..X.`,last:`2,3`},alt:Z.altGap,verdict:`misses`}]}),l0=()=>({title:Z.edge,text:[Z.edgeIsSafe],figures:[{scene:{picture:`....../XX..../OOX.../XX..../......`,last:`2,2`,hasEdge:!0},alt:Z.altEdge,verdict:`misses`}]}),u0=()=>({title:Z.trap,text:[Z.trapCloses],figures:[{scene:{picture:`..X../.XoX./..X..`,base:i0,last:`2,1`},alt:Z.altTrap}]}),d0=()=>({title:Z.pools,text:[Z.poolsCount,Z.halves],figures:[{scene:{picture:`..XX../.X..X./..XX..`,pool:`2,0 3,0 4,1 3,2 2,2 1,1`},alt:Z.altPool}]}),f0=()=>({title:Z.rescue,text:[Z.goFree],figures:[{scene:{picture:`...X.../..XoX../.XoXoX./..XoX../...X...`,base:`3,0 4,1 5,2 4,3 3,4 2,3 1,2 2,1`,covered:`3,1 4,2 3,3 2,2`,last:`5,2`},alt:Z.altRescue,verdict:`captures`}]}),p0=()=>({title:Z.grounding,text:[Z.mayGround,Z.groundingCost],figures:[{scene:{picture:`......./..X..X./XXX.O../...X.../.......`,loose:`5,1 3,3`,hasEdge:!0},alt:Z.altGrounding}]});function m0({scene:e}){let t=r0(e);return M(b1,{class:N(`paper`,{"off-the-edge":!e.hasEdge}),view:[-.6,-.6,t.width+.2,t.height+.2],children:[M(Cc,{board:t}),e.pool&&M(rc,{seat:1,chain:e.pool.split(` `),class:`pool`}),e.loose?.split(` `).map(e=>M(L,{move:e,class:`loose`,children:M(`circle`,{r:.45})},e))]})}function h0({picture:e,route:t,atFarRow:n},r){let i={size:r,algebraic:!1,turned:!1},a=T1(e).width===r?{x:0,y:0}:{x:1,y:n?0:2},o=({x:e,y:t})=>xd({x:e+a.x,y:t+a.y},i)??0;return{layout:i,corner:a,pieces:E1(e).map(e=>({square:o(e),mark:e.mark})),path:t?.split(` `).map(I).map(o)??[]}}function g0({scene:e,size:t,skin:n}){let{layout:r,corner:i,pieces:a,path:o}=h0(e,t),{width:s,height:c}=T1(e.picture),l=e.atFarRow?.3:0,u=(e,t)=>M(rd,{piece:sd(t,1),at:yd(e,r)},e);return M(b1,{skin:n,view:[i.x,i.y-l,s,c+l],children:[M(nf,{layout:r}),M(Ed,{layout:r,path:o}),a.map(({square:e,mark:t})=>u(e,t)),e.crowned&&u(o.at(-1)??0,`W`)]})}var Q={goal:A(`rules-goal`),lineUp:A(`rules-gomoku-line-up`),fiveBeatsBans:e=>A(`rules-gomoku-five-beats-bans`,{side:B(e)}),altFive:A(`rules-gomoku-alt-five`),turn:A(`rules-turn`),starts:e=>A(`rules-gomoku-starts`,{side:B(e)}),place:(e,t)=>A(`rules-gomoku-place`,{width:e,height:t}),full:A(`rules-gomoku-full`),altTurn:A(`rules-gomoku-alt-turn`),swap2:A(`rules-gomoku-swap2`),layThree:(e,t)=>A(`rules-gomoku-lay-three`,{first:B(e),second:B(t)}),pickOrAdd:A(`rules-gomoku-pick-or-add`),movesNext:e=>A(`rules-gomoku-moves-next`,{side:B(e)}),altSwap2:A(`rules-gomoku-alt-swap2`),renjuOpening:e=>A(`rules-gomoku-renju-opening`,{opening:k(`choice-${e}`)??e}),stepsOf:e=>e===`soosyrv8`?[A(`rules-gomoku-soosyrv-three`),A(`rules-gomoku-soosyrv-four`),A(`rules-gomoku-keep`)]:[A(`rules-gomoku-taraguchi-four`),A(`rules-gomoku-taraguchi-five`),A(`rules-gomoku-keep`)],sameOffers:A(`rules-gomoku-same-offers`),passing:A(`rules-gomoku-passing`),blocked:A(`rules-gomoku-blocked`),blockedFails:A(`rules-gomoku-blocked-fails`),altBothEnds:A(`rules-gomoku-alt-both-ends`),altOneEnd:A(`rules-gomoku-alt-one-end`),edge:A(`rules-edge`),edgeOpen:A(`rules-gomoku-edge-open`),edgeBlocks:A(`rules-gomoku-edge-blocks`),altEdge:A(`rules-gomoku-alt-edge`),six:A(`rules-gomoku-six`),sixWins:A(`rules-gomoku-six-wins`),sixFails:A(`rules-gomoku-six-fails`),sixAlwaysWins:A(`rules-gomoku-six-always-wins`),sixWinsUnblocked:A(`rules-gomoku-six-wins-unblocked`),noSix:e=>A(`rules-gomoku-no-six`,{side:B(e)}),freeSide:e=>A(`rules-gomoku-free-side`,{side:B(e)}),altSix:A(`rules-gomoku-alt-six`),altSixBlocked:A(`rules-gomoku-alt-six-blocked`),altSixFor:e=>A(`rules-gomoku-alt-six-for`,{side:B(e)}),threes:A(`rules-gomoku-threes`),noThrees:e=>A(`rules-gomoku-no-threes`,{side:B(e)}),openThree:A(`rules-gomoku-open-three`),altThrees:A(`rules-gomoku-alt-threes`),fours:A(`rules-gomoku-fours`),noFours:e=>A(`rules-gomoku-no-fours`,{side:B(e)}),four:A(`rules-gomoku-four`),altFours:A(`rules-gomoku-alt-fours`)},_0=(e,t,n,r=!1)=>({scene:{picture:e,atEdge:r},alt:t,verdict:n?`wins`:`fails`}),v0=(e,t)=>({scene:{picture:e},alt:t,verdict:`forbidden`});function y0({rules:e,"closed-overline":t}){let n=e===`freestyle`||e===`caro`,r=t!==`fails`,i=r?Q.sixAlwaysWins:Q.sixWinsUnblocked;return{title:Q.six,text:[e===`caro`?i:n?Q.sixWins:Q.sixFails],figures:[_0(`.XXXxXX..`,Q.altSix,n),...G(e===`caro`,_0(`OXXXxXXO.`,Q.altSixBlocked,r))]}}var b0=({edge:e})=>[{title:Q.blocked,text:[Q.blockedFails],figures:[_0(`.OXXxXXO.`,Q.altBothEnds,!1),_0(`.OXXxXX..`,Q.altOneEnd,!0)]},{title:Q.edge,text:[e===`blocks`?Q.edgeBlocks:Q.edgeOpen],figures:[_0(`XXxXXO..`,Q.altEdge,e!==`blocks`,!0)]}],x0=([e,t])=>[{title:Q.threes,text:[Q.noThrees(e),Q.openThree],figures:[v0(`......./...X.../...X.../.XX*.../.......`,Q.altThrees)]},{title:Q.fours,text:[Q.noFours(e),Q.four],figures:[v0(`....X../....X../....X../OXXX*../.......`,Q.altFours)]},{title:Q.six,text:[Q.noSix(e),Q.freeSide(t)],figures:[v0(`.XXX*XX..`,Q.altSixFor(e)),_0(`.OOOoOO..`,Q.altSixFor(t),!0)]}],S0=([e,t])=>({title:Q.swap2,text:[Q.layThree(e,t),Q.pickOrAdd,Q.movesNext(t)],figures:[{scene:{picture:`.....X./.X...../...O.../.......`},alt:Q.altSwap2}]}),C0=e=>({title:Q.renjuOpening(e),text:[...Q.stepsOf(e),Q.sameOffers,Q.passing],figures:[{scene:{picture:`....X../...O.../...X.../.......`},alt:Q.altSwap2}]});function w0(e,t){let{rules:n=``,size:r=``,opening:i=`free`}=e,[a,o]=[n===`renju`,i===`swap2`];return[{title:Q.goal,text:[Q.lineUp,...G(a,Q.fiveBeatsBans(t[0]))],figures:[_0(`.....x./..O.X../..OXO../..X.O../.X.....`,Q.altFive,!0)]},{title:Q.turn,text:[...G(i===`free`,Q.starts(t[0])),Q.place(...pu(r)),Q.full],figures:[{scene:{picture:`......./...XO../..x..../.......`},alt:Q.altTurn}]},...G(o,S0(t)),...o||i===`free`?[]:[C0(i)],...G(n.startsWith(`caro`),...b0(e)),...a?x0(t):[y0(e)]]}var T0={width:12,height:10};function E0({picture:e,atEdge:t}){let n={x:+!t,y:1},r=new Map(E1(e).map(({x:e,y:t,mark:r})=>[oo({x:e+n.x,y:t+n.y}),r])),i=e=>[...r].flatMap(([t,n])=>e.includes(n)?[t]:[]),a=e=>r.get(e)?.replace(`*`,`.`).toUpperCase()??`.`,o=W(T0.height).map(e=>W(T0.width).map(t=>a(oo({x:t,y:e}))).join(``)),s=i(`xo`)[0]??null;return{corner:n,board:{...T0,rows:o,last:s,forbidden:i(`*`),winning:[]}}}function ev({scene:e,skin:t}){let{corner:n,board:r}=E0(e),{width:i,height:a}=T1(e.picture),[o,s]=[e.atEdge?.7:0,a===1?.1:0];return M(b1,{class:N(t.name,{"one-row":a===1,"off-the-edge":!e.atEdge}),view:[n.x-.5-o,n.y-.5-s,i+o,a+2*s],children:M(hm,{board:r,skin:t})})}var $={goal:A(`rules-goal`),target:e=>A(`rules-truco-target`,{points:e}),tricks:A(`rules-truco-tricks`),pairs:A(`rules-truco-pairs`),altTrick:A(`rules-truco-alt-trick`),order:A(`rules-truco-order`),weakestFirst:e=>A(`rules-truco-weakest-first`,{ranks:e}),anyCard:A(`rules-truco-any-card`),altOrder:A(`rules-truco-alt-order`),manilhas:A(`truco-manilhas`),byVira:A(`rules-truco-by-vira`),wrapToFours:A(`rules-truco-wrap-to-fours`),wrapToQueens:A(`rules-truco-wrap-to-queens`),suitOrder:A(`rules-truco-suit-order`),fixedManilhas:A(`rules-truco-fixed-manilhas`),fixedOrder:A(`rules-truco-fixed-order`),altVira:A(`rules-truco-alt-vira`),altFixed:A(`rules-truco-alt-fixed`),ties:A(`rules-truco-ties`),tie:A(`rules-truco-tie`),afterTie:A(`rules-truco-after-tie`),altTie:A(`rules-truco-alt-tie`),truco:A(`rules-truco-truco`),call:(e,t)=>A(`rules-truco-call`,{plain:e,raised:t}),answer:A(`rules-truco-answer`),answerOrRaise:A(`rules-truco-answer-or-raise`),alternate:A(`rules-truco-alternate`),oneYes:A(`rules-truco-one-yes`),altStakes:e=>A(`rules-truco-alt-stakes`,{stakes:e}),faceDown:A(`rules-truco-face-down`),hide:A(`rules-truco-hide`),oneHides:A(`rules-truco-one-hides`),altFaceDown:A(`rules-truco-alt-face-down`),matchPoint:e=>A(`rules-truco-brink`,{score:e}),playOrFold:(e,t,n)=>A(`rules-truco-play-or-fold`,{score:e,raised:t,plain:n}),partnersLook:A(`rules-truco-partners-look`),noRaising:A(`rules-truco-no-raising`),altScore:(e,t)=>A(`rules-truco-alt-score`,{first:e,second:t}),ferro:A(`rules-truco-ferro`),lastHand:e=>A(`rules-truco-last-hand`,{score:e}),blind:A(`rules-truco-blind`)},tv=e=>rh(e).vira,nv=e=>[...rh(e).manilhas],rv=e=>rh(e).stakes,iv=[`Ao`,`2e`,`3c`,`4o`,`5e`,`6c`,`7p`,`Jp`,`Qo`,`Kc`],av=(e,t,n,r)=>({title:e,text:t,figures:[{scene:n,alt:r}]});function ov(e){let[t,n]=[tv(e),nv(e)],r=n.join(` `);if(!t){let e=[$.fixedManilhas,$.fixedOrder];return av($.manilhas,e,{picture:r,manilhas:n},$.altFixed)}let i=rh(e).ranks[0]===`Q`?$.wrapToQueens:$.wrapToFours,a={picture:`${t} → ${r}`,manilhas:n};return av($.manilhas,[$.byVira,i,$.suitOrder],a,$.altVira)}function sv(e){let[t,n]=[e.seats===`4`,e.ferro===`blind`],[{ranks:r,matchPoint:i},a]=[rh(e),rv(e)],[o,s]=a;return[av($.goal,[$.target(12),$.tricks,...G(t,$.pairs)],{picture:t?`Qe Jc Ke < 2p`:`Ke < 2p`},$.altTrick),av($.order,[$.weakestFirst(r.join(`\xA0`)),$.anyCard],{picture:function(e){let t=rh(e).ranks.map(e=>iv.find(t=>ih(t)===e));return(t.length>6?[t.slice(0,5),t.slice(5)]:[t]).map(e=>e.join(` `)).join(`/`)}(e)},$.altOrder),ov(e),av($.ties,[$.tie,$.afterTie],{picture:`3o = 3p`},$.altTie),av($.truco,[$.call(o,s),e.reraise===`on`?$.answerOrRaise:$.answer,$.alternate,...G(t,$.oneYes)],{picture:a.join(` `)},$.altStakes(a.join(`, `))),av($.faceDown,[$.hide,...G(t,$.oneHides)],{picture:`? < Qe`},$.altFaceDown),av($.matchPoint(i),[$.playOrFold(i,s,o),...G(t,$.partnersLook),$.noRaising],{picture:`${i} : 6`},$.altScore(i,6)),av($.ferro,[$.lastHand(i),...G(n,$.blind)],{picture:`${i} ${n?`? ? ?`:`:`} ${i}`},$.altScore(i,i))]}var cv=({picture:e})=>e.split(`/`).map(e=>e.split(` `));function lv(e){return/^(\w[oecp]|\?)$/.test(e)?`card`:/^\d+$/.test(e)?`number`:`sign`}var uv={card:100,number:84,sign:64},dv=36,fv=480,pv=152,mv=14;function hv(e){let t=0;return e.map((n,r)=>{let i=lv(n)===`card`&&lv(e[r-1]??``)===`card`?t-dv:t;return t=i+uv[lv(n)],{thing:n,x:i}}).map(({thing:e,x:n})=>({thing:e,x:n-t/2}))}function gv({thing:e,manilha:t}){let n=lv(e);return n===`card`?M(og,{card:e,manilha:t}):M(`g`,{class:`felt-${n}`,transform:`translate(${uv[n]/2} 70)`,children:[n===`number`&&M(`circle`,{r:38}),M(`text`,{children:e})]})}function _v({scene:e}){let t=cv(e);return M(b1,{class:`baize`,view:[-240,-14,fv,t.length*pv+mv],children:t.flatMap((t,n)=>hv(t).map(({thing:t,x:r})=>M(`g`,{transform:`translate(${r} ${n*pv})`,children:M(gv,{thing:t,manilha:e.manilhas?.includes(t)??!1})},`${r},${n}`)))})}var vv={dots:function({options:e}){var t;return M(w1,{rules:(t=e.rules===`polish`,[o0(e),s0(e),c0(t),l0(),t?d0():u0(),f0(),...G(e.rules===`russian`,p0())]),draw:e=>M(m0,{scene:e})})},draughts:function({name:e,options:t}){return M(w1,{rules:Tu(t),draw:n=>M(g0,{scene:n,size:mu(t),skin:e})})},gomoku:function({name:e,options:t}){let n=_p(e);return M(w1,{rules:w0(t,n.colours),draw:e=>M(ev,{scene:e,skin:n})})},truco:function({options:e}){return M(w1,{rules:sv(e),draw:e=>M(_v,{scene:e})})}};function yv({game:e,options:t}){let n=vv[e.family];return n&&M(n,{name:e.name,options:t})}function bv({onClose:e,...t}){return M(v1,{title:x1.title(t.game.title),onClose:e,children:M(yv,{...t})})}function xv(e){return M(y1,{icon:`rules`,label:x1.rules,title:x1.title(e.game.title),children:M(yv,{...e})})}function Sv(e){let t=new Uint8Array(e.reduce((e,t)=>e+t.length,0)),n=0;for(let r of e)t.set(r,n),n+=r.length;return t}function Cv(){let[e,t]=[new Uint8Array,new Uint8Array];return n=>{if(typeof n==`string`)return n;let[r,i]=[Sv([e,t]),[]],a=0,o=()=>{let e=n[a++]??0;return e<128?e:(e&127)+128*o()};for(;a<n.length;){let e=o();i.push(n.subarray(a,a+=e));let[t,s]=[o(),o()];i.push(r.subarray(s,s+t))}return[e,t]=[t,Sv(i)],new TextDecoder().decode(t)}}var wv=2e3,Tv=2500,Ev=class{hooks;unanswered=0;timer;constructor(e){this.hooks=e}ping(){this.hooks.sendPing(),this.unanswered++===0&&this.wait()}heard(e){e&&this.unanswered--,this.wait()}reset(){clearTimeout(this.timer),this.unanswered=0}wait(){let{isWatched:e,onSilent:t}=this.hooks;clearTimeout(this.timer),this.timer=this.unanswered>0?setTimeout(t,Tv):setTimeout(()=>e()?this.ping():this.wait(),wv)}},ey=e=>/^[0-9a-f]{32}$/.exec(bt(e)??``)?.[0],ty=()=>ey(`session`)!==void 0,ny=()=>ey(`session`)??function(){let e=[...crypto.getRandomValues(new Uint8Array(16))],t=ey(`token`)??e.map(e=>e.toString(16).padStart(2,`0`)).join(``);return St(`token`,t),t}(),ry=e=>St(`session`,e);function iy(e,{name:t,barred:n}){t!==null&&oy(t);let r=n===`claimed`?`token`:t===null?`session`:null;return r!==null&&ey(r)===e&&[r,`name`].forEach(wt),e!==ny()}var ay=()=>bt(`name`)??``,oy=e=>St(`name`,e.trim()),sy=3e4,cy=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`;function ly(e){let t=JSON.stringify(e).replace(/[^ -~]/g,cy);return t.length<=sy?[t]:Array.from({length:Math.ceil(t.length/sy)},(e,n)=>{let r=sy*(n+1),i={type:`part`,text:t.slice(r-sy,r),is_last:r>=t.length};return JSON.stringify(i)})}var uy=`folkplay.1.tab`;function dy(){let e=crypto.getRandomValues(new BigUint64Array(1)).join();try{let t=sessionStorage.getItem(uy)??e;return sessionStorage.removeItem(uy),addEventListener(`pagehide`,()=>sessionStorage.setItem(uy,t)),addEventListener(`pageshow`,()=>sessionStorage.removeItem(uy)),t}catch{return e}}var fy=250,py=4e3,my=4e3,hy=25e3,gy=25e3,[_y,vy]=[`{"type":"ping"}`,`{"type":"pong"}`];function yy(e){e&&(e.onopen=e.onmessage=e.onclose=null,e.close())}function by(e){let t=function(){let e=new URL(`socket`,location.href);return e.protocol=e.protocol.replace(`http`,`ws`),e.search=`tab=${dy()}`,e}(),n=null,r=null,i=!1,a=!1,o=``,s=-1/0,c=fy,[l,u]=[0,0],d=new Ev({sendPing:()=>n?.send(_y),isWatched:()=>!document.hidden&&(i||performance.now()-s<gy),onSilent(){f(!0),i&&p()}});function f(t){t!==a&&e.onLocal({type:`silent`,silent:t}),a=t}function p(){m();let e=r=new WebSocket(t);e.onopen=()=>g(e),e.onclose=h,l=window.setTimeout(h,my+c)}function m(){clearTimeout(l),yy(r),r=null}function h(){m(),n||e.onStatus(`down`),l=window.setTimeout(p,c*(1+Math.random()/2)),c=Math.min(2*c,py)}function g(e){n&&_(),clearTimeout(l),[n,r]=[e,null];let t=Cv();e.binaryType=`arraybuffer`,e.onmessage=({data:e})=>b(t(typeof e==`string`?e:new Uint8Array(e))),e.onclose=v,y(),o=ny(),x({type:`hello`,token:o})}function _(){clearTimeout(u),d.reset(),yy(n),[n,i]=[null,!1],e.onStatus(`down`)}function v(){_(),h()}function y(){clearTimeout(u),u=window.setTimeout(v,hy)}function b(t){if(c=fy,o===ny()&&m(),y(),f(!1),d.heard(t===vy),t===vy)return;let n=JSON.parse(t);n.type===`me`&&iy(o,n.me)?p():((n.type===`table`||n.type===`tournament`)&&(i=!0),n.type===`answer`&&(s=performance.now()),e.onReply(n),n.type===`me`&&e.onStatus(`up`))}function x(e){if(n?.readyState===WebSocket.OPEN){e.type===`away`&&([i,s]=[e.lobby,-1/0]),e.type===`ask`&&(s=performance.now());for(let t of ly(e))n.send(t),d.ping()}}return addEventListener(`storage`,({key:e})=>e?.endsWith(`.session`)&&o!==ny()&&p()),p(),{send:x,reconnect:p}}var xy={options:{},seats:{},thinkMs:1e3,pace:`normal`,access:`screen`,clock:null,position:``,ballots:null,rated:!1},Sy=(e,t)=>[t[e.name]?.trim().replaceAll(`,`,`.`)].find(Boolean)??e.default,Cy=({options:e},t)=>Object.fromEntries(e.map(e=>[e.name,Sy(e,t)]));function wy(e,t,n){let r={};for(let e of t){let t=Sy(e,n);t!==e.default&&(r[e.name]=t)}return oc(e,r)}function Ty(e,t){let n=t.find(t=>wy(e.name,e.options,t.options)===e.name);return[n??{label:j.play,options:{}},...t.filter(e=>e!==n)]}var Ey=(e,t)=>e.players.find(({name:e})=>e===t.player);function e2(e,t){let n=e.options.find(({name:e})=>e===`seats`),r=n?Number(Sy(n,t.options)):2,i=t.access!==`screen`,a=Array.from({length:r},(e,n)=>{let r=t.seats[n];return r&&(i||r.player!==``)?r:n===0?{name:``,player:null,options:{}}:null}),o=a.map(e=>e?.player===null),s=n=>i?``:t.rated?t1(e.family):r1(e,o,n)??n1(e);return a.map((e,t)=>e??{name:``,player:s(t),options:{}})}function t2(e,t,n,r){let i=a1(t+1);return e[t]?.player?n[t]??i:e.filter(({player:e})=>e===null).length===1?r:i}var n2=({thinkMs:e,pace:t,access:n,clock:r,ballots:i,rated:a})=>({think_ms:e,pace:t,access:n,clock:r,ballots:i,rated:a});function r2(e,t,n,r=`You`){return{game:wy(e.name,e.options,t.options),position:t.ballots||t.rated?null:t.position.trim()||null,moves:[],seats:e2(e,t).map((t,i,a)=>{if(t.player===``)return null;let o=Ey(e,t);return{name:t.name.trim()||t2(a,i,n,r),player:o?wy(o.name,o.options,t.options):null}}),...n2(t)}}var i2=({name:e})=>bt(`switch.${e}`)!==`off`,a2=({name:e},t)=>St(`switch.${e}`,t?`on`:`off`),o2=e=>e&&!i2(e)?e.off:{};function s2({onSubmit:e,...t}){return M(`form`,{...t,onSubmit:t=>{t.preventDefault(),e()}})}var c2=4,l2=e=>e instanceof Error?e.message:String(e);async function u2(e){if(e.size>c2*2**20)throw Error(ia.tooLarge(c2));let t=await e.arrayBuffer().catch(()=>Promise.reject(Error(ia.unreadable)));return btoa(Array.from(new Uint8Array(t),e=>String.fromCharCode(e)).join(``))}var d2=(e,t,n)=>new Promise((r,i)=>{let a=e.ask(t,e=>{a(),e.type===n&&r(e),e.type===`refused`&&i(Error(ia.refused(e.error)))})}),f2=async(e,t,n)=>d2(e,{type:`read`,game:t,file:await u2(n)},`games`);function p2({label:e,disabled:t,onPick:n}){return M(`label`,{class:`button picker`,children:[e,M(`input`,{type:`file`,disabled:t,onChange:({currentTarget:e})=>{let t=e.files?.[0];t&&n(t),e.value=``}})]})}function m2({ballots:e,onChange:t}){let[n,r]=D(``);async function i(e){return t({type:`list`,file:await u2(e)}),e.name}return M(b,{children:[M(tu,{label:j.ballots,help:e?j.ballotsHelp:void 0,value:e?.type??null,entries:[[null,j.noBallots],[`level`,j.levelBallots],[`list`,j.listedBallots]],onChange:e=>{r(``),t(e===`list`?{type:e,file:``}:e&&{type:e})}}),e?.type===`list`&&M(`div`,{class:`field`,children:[M(p2,{label:ia.openFile,onPick:e=>void i(e).catch(l2).then(r)}),M(`small`,{role:`status`,children:n})]})]})}var h2=(e,t)=>({start_ms:6e4*e,increment_ms:1e3*t}),g2=[h2(1,0),h2(3,2),h2(5,3),h2(10,5),h2(15,10),h2(30,20)];function _2(e){return M(tu,{label:j.clock,entries:[[null,j.noClock],...g2.map(e=>[e,j.timeControl(e)])],...e})}function v2({options:e,choices:t,implied:n,optionHelp:r,onChange:i}){return e.map(e=>{let a=ta.option(e.name),o=Sy(e,t),s=r=>i({...t,[e.name]:r,...n?.(e.name,r)});return M(nu,{label:a,help:r?.(e.name)?.join(`
• `)??Si(e.about),value:o,entries:e.choices.map(t=>[t,ta.choice(e.name,t)]),onChange:s,children:e.open&&M(`input`,{type:`text`,"aria-label":a,autocapitalize:`off`,value:t[e.name]??o,onInput:e=>s(e.currentTarget.value)})},e.name)})}function y2({game:e,...t}){let{applies:n,implied:r,optionHelp:i}=y_(e),a=Cy(e,t.choices);return M(v2,{...t,options:e.options.filter(({name:e})=>n?.(e,a)??!0),implied:(e,t)=>r?.(e,t,a)??{},optionHelp:e=>i?.(e,a)})}function b2({game:e,title:t,seat:n,suggestedName:r,online:i,onChange:a}){let o=Ey(e,n);return M(`fieldset`,{class:`seat-fields`,children:[M(`legend`,{children:[M(P,{name:o?`bot`:`person`}),t]}),M(`div`,{class:`pair`,children:[M(tu,{label:j.playedBy,value:n.player,entries:[[null,j.person],...i?[[``,j.openSeat]]:[],...e.players.map(({name:e})=>[e,ta.player(e)])],onChange:e=>a({...n,player:e,options:{}})}),n.player!==``&&M(eu,{label:j.name,value:n.name,placeholder:s1(r),maxLength:25,required:r===``,onChange:e=>a({...n,name:e})})]}),o&&M(`small`,{children:Si(o.about)}),M(v2,{options:o?.options??[],choices:n.options,onChange:e=>a({...n,options:e})})]})}var x2=[10,100,300,1e3,3e3,1e4,3e4],S2=[`relaxed`,`normal`,`brisk`,`instant`],C2=[`screen`,`private`,`public`];function w2({game:e,access:t,session:n,onClose:r}){let{botNames:i,positionHelp:a,switches:o,roleOf:s,hasBallots:c}=y_(e),[l,u]=D({...xy,access:t,options:o2(o?.[e.name])}),d=e=>u({...l,...e}),f=Cy(e,l.options),p=l.access!==`screen`,m=p?ay():`You`,h=n.isDown?j.reconnecting:n.error;return M(v1,{title:e.title,tools:M(xv,{game:e,options:f}),onClose:function(){n.dismiss(),r()},children:M(s2,{class:`setup`,onSubmit:function(){let t=r2(e,l,i,m),[r,a]=t.seats.filter(e=>e?.player===null);p&&r&&!a&&oy(r.name),n.send({type:`create`,setup:t})},children:[M(`section`,{children:[M(`h3`,{children:j.theGame}),M(y2,{game:e,choices:l.options,onChange:e=>d({options:e})}),c&&M(m2,{ballots:l.ballots,onChange:e=>d({ballots:e})})]}),M(`section`,{children:[M(`h3`,{children:j.whoPlays}),M(nu,{label:j.access,help:j.accessHelp[l.access],value:l.access,entries:C2.map(e=>[e,j.accesses[e]]),onChange:e=>d({access:e})}),M(ru,{label:j.rated,value:l.rated,onChange:e=>d({rated:e})}),l.rated&&M(`p`,{class:`aside`,children:j.ratedHelp}),e2(e,l).map((t,n,r)=>M(b2,{game:e,title:j.seat(n+1,s(n+1,e.name,f)),seat:t,suggestedName:t2(r,n,i,m),online:p,onChange:e=>d({seats:{...l.seats,[n]:e}})},n))]}),M(`section`,{children:[M(`h3`,{children:j.fineTuning}),M(_2,{value:l.clock,onChange:e=>d({clock:e})}),M(tu,{label:j.thinkingTime,value:l.thinkMs,entries:x2.map(e=>[e,j.seconds(e)]),onChange:e=>d({thinkMs:e})}),M(nu,{label:j.pace,value:l.pace,entries:S2.map(e=>[e,j.paces[e]]),onChange:e=>d({pace:e})}),!l.ballots&&!l.rated&&M(eu,{label:j.position,help:a,value:l.position,onChange:e=>d({position:e})})]}),M(`footer`,{children:[h!==null&&M(`p`,{class:`refusal`,role:`alert`,children:h}),M(wl,{variant:`primary`,label:p?j.openTable:j.start,disabled:n.busy})]})]})})}function T2({text:e}){return M(`p`,{role:`alert`,class:`said`,children:e})}function E2({href:e,label:t}){return M(`a`,{class:`button bare`,href:e,"aria-label":t,title:t,children:M(P,{name:`back`})})}function e4({title:e,subtitle:t,back:n,tools:r,children:i}){return M(`main`,{class:`page`,children:[M(`header`,{children:[M(E2,{href:m1.home,label:j.allGames,...n}),M(`h1`,{children:e}),t&&M(`small`,{children:t}),r]}),i]})}function t4({question:e,no:t,disabled:n,onYes:r,onClose:i}){return M(v1,{title:e.title,onClose:i,children:[M(`p`,{children:e.warning}),M(`footer`,{children:[M(wl,{label:t,onClick:i}),M(wl,{variant:`primary`,label:e.yes,disabled:n,onClick:()=>{i(),r()}})]})]})}function n4({title:e,warning:t,disabled:n,onRemove:r}){let[i,a]=D(!1);return M(b,{children:[M(ma,{icon:`remove`,label:j.remove,onClick:()=>a(!0)}),i&&M(t4,{question:{title:e,warning:t,yes:j.remove},no:j.keep,disabled:n,onYes:r,onClose:()=>a(!1)})]})}var r4={none:A(`past-none`),whose:A(`past-whose`),teams:([e=``,...t])=>t.reduce((e,t)=>A(`past-versus`,{one:e,other:t}),e),when:e=>function(e){let t=navigator.languages.find(e=>e.startsWith(hi));return e.toLocaleString(t??hi,{dateStyle:`medium`,timeStyle:`short`})}(new Date(1e3*e)),unfinished:A(`past-unfinished`),won:A(`past-won`),lost:A(`past-lost`),wonBy:e=>A(`past-won-by`,{team:e}),resume:A(`past-resume`),replay:A(`past-replay`),download:A(`past-download`),downloadAs:e=>A(`past-download-as`,{format:e.toUpperCase()}),removeTitle:A(`past-remove-title`),removeWarning:e=>A(`past-remove-${e}`),more:A(`past-more`)};function i4(e){return M(`footer`,{children:e.formats.map(t=>M(wl,{label:t.toUpperCase(),"aria-label":r4.downloadAs(t),onClick:()=>e.onPick(t)},t))})}var a4={openATable:A(`online-open-a-table`),openTableOf:e=>A(`online-open-table-of`,{game:e}),haveACode:A(`online-have-a-code`),join:A(`online-join`),watch:A(`online-watch`),openTables:A(`online-open-tables`),emptyLobby:A(`online-empty-lobby`),openSeats:e=>A(`online-open-seats`,{count:e}),seats:A(`online-seats`),you:A(`online-you`),sit:A(`online-sit`),sitAt:e=>A(`online-sit-at`,{seat:e}),leave:A(`online-leave`),free:A(`online-free`),waitsFor:e=>A(`online-waits-for`,{name:e}),calledOff:A(`online-called-off`),startsWhenFull:A(`online-starts-when-full`),startedBy:e=>A(`online-started-by`,{name:e}),bots:A(`online-bots`),partner:A(`online-partner`),startWithBots:A(`online-start-with-bots`),startNow:A(`online-start-now`),invite:A(`online-invite`),link:A(`online-link`),copy:A(`online-copy`),copied:A(`online-copied`),code:A(`online-code`),qrCode:A(`online-qr-code`),scan:A(`online-scan`),onlyHere:A(`online-only-here`,{command:`folkplay serve --host 0.0.0.0`}),chat:A(`online-chat`),message:A(`online-message`),send:A(`online-send`),phrases:[A(`online-good-luck`),A(`online-nice-move`),A(`online-oops`),A(`online-your-turn`),A(`online-good-game`),A(`online-thanks`)],spectator:A(`online-spectator`),asked:(e,t)=>t===null?k(`online-asked-${e}`)??``:A(`online-asked-count`,{forecast:t}),asks:(e,t)=>A(`online-asks`,{name:e,what:t}),awaits:(e,t)=>A(`online-awaits`,{names:e,what:t}),declined:(e,t)=>A(`online-declined`,{name:e,what:t}),agree:A(`online-agree`),decline:A(`online-decline`),watching:e=>A(`online-watching`,{others:e}),spectators:e=>A(`online-spectators`,{count:e}),standInSoon:(e,t)=>A(`online-stand-in-soon`,{name:e,seconds:t}),standsIn:e=>A(`online-stands-in`,{name:e}),standInMoved:e=>A(`online-stand-in-moved`,{name:e}),choiceSoon:(e,t)=>A(`online-choice-soon`,{name:e,seconds:t}),deserted:e=>A(`online-deserted`,{name:e}),claim:e=>A(`online-claim-${e}`),callOffSoon:e=>A(`online-call-off-soon`,{seconds:e}),botMissing:e=>A(`online-bot-missing`,{name:e})},o4=(e,t)=>new Map(Object.entries({Home:0,ArrowLeft:e-1,ArrowRight:e+1,End:t}));function s4({ply:e,plies:t,seek:n,children:r}){let[i,a]=[e===0,e===t];return M(`div`,{class:`controls`,children:[M(ma,{icon:`first`,label:j.first,off:i,onClick:()=>n(0)}),M(ma,{icon:`back`,label:j.previous,off:i,onClick:()=>n(e-1)}),r,M(ma,{icon:`next`,label:j.next,off:a,onClick:()=>n(e+1)}),M(ma,{icon:`last`,label:j.last,off:a,onClick:()=>n(t)})]})}var c4={inaccuracy:A(`review-inaccuracy`),mistake:A(`review-mistake`),blunder:A(`review-blunder`)},l4={review:A(`review-title`),reviewing:A(`review-reviewing`),game:A(`review-game`),graph:e=>A(`review-graph`,{name:e}),counts:(e,t,n)=>[A(`review-inaccuracies`,{count:e}),A(`review-mistakes`,{count:t}),A(`review-blunders`,{count:n})].join(` · `),unjudged:A(`review-unjudged`),luck:A(`review-luck`),parts:{decisions:A(`review-decisions`),deals:A(`review-deals`),rest:A(`review-rest`)},points:e=>vi(100*e,{maximumFractionDigits:0,signDisplay:`exceptZero`}),fault:e=>c4[e],badMove:({fault:e,best:t,played:n,points:r})=>r?A(`review-points-lost`,{fault:c4[e],count:r}):A(`review-slip`,{fault:c4[e],best:yi(t),played:yi(n)}),better:A(`review-better`),retry:A(`review-retry`),attempts:{asked:A(`review-asked`),judging:A(`review-judging`),good:A(`review-good`),bad:A(`review-bad`),other:A(`review-other`)},nextBadMove:A(`review-next-slip`),reveal:A(`review-reveal`),done:A(`review-done`)};function u4(e,t){let n=it(e);rt(()=>{n.current!==e&&t(n.current),n.current=e},[e])}function d4(e,t){let n=oh(t);return Y(e).manilhas.includes(t)?J.manilha(n):n}function f4(e,t){let{log:n,target:r}=Y(e);if(t.type===`deal`)return function(e,t){let{hands:n,log:r}=Y(e),i=(n[(e.viewer??0)-1]?.filter(e=>e!==`?`)??[]).map(t=>d4(e,t)).join(`; `);return[{text:J.hand(hh(r)),sound:`card`},...t?[{text:H.vira(oh(t))}]:[],...i?[{text:H.dealt(i)}]:[]]}(e,t.vira);let i={text:_g(e,t)},a=t===n.at(-1)?[]:[i];switch(t.type){case`play`:{let{seat:n,card:r}=t;return[{text:r?H.played(U(e,n),d4(e,r)):i.text,sound:`card`}]}case`raise`:return[{...i,sound:`shout`}];case`accept`:case`fold`:return[{...i,sound:`disc`}];case`trick`:return a;case`hand`:{let n=t.score.map((t,n)=>J.score(ls(e,n+1),t,r));return[...a,...n.map(e=>({text:e}))]}}}var p4={dots:ws,draughts:(e,t)=>{let n=id(e),{last:r,before:i,squares:a}=n,{seat:o,move:s}=e.moves[t]??{};if(!o||!s)return[];let c=U(e,o);if(t<e.moves.length-1||!r||i===null)return[{text:H.played(c,wd(s,n))}];let l=e=>Cd(e,n),[u,d]=[r.path[0]??0,r.path.at(-1)??0],f=r.captured.map(l).join(`, `),p=f?{text:H.jumped(c,l(u),l(d),f),sound:`capture`}:{text:H.moved(c,l(u),l(d)),sound:`disc`};return sd(a,d)?.king&&!sd(i,u)?.king?[p,{text:H.crowned(l(d))}]:[p]},gomoku:um,truco:(e,t)=>function(e,t){let n=e.flatMap((e,t)=>gh(e)?[t]:[]);return e.slice(n[t]??e.length,n[t+1])}(Y(e).log,t).flatMap(t=>f4(e,t))},m4=4;function h4(e,t){let n=t.round!==e.round,[r,i]=[n?0:e.moves.length,t.moves.length];if(i<r)return[{text:i===0?H.backToStart:H.backTo(i)}];let a=i-r>m4?i-1:r,o=e=>p4[t.family]?.(t,a+e)??[];return[...n?[{text:H.newGame}]:[],...W(i-a).flatMap(o)]}function g4({table:e}){return u4(e,t=>{for(let{text:n}of h4(t,e))ua(n);!t.result&&e.result&&(ua(gs(e,e.result)),ua(_s(e,e.result)))}),M(la,{})}function _4(){let e=it(null),[t,n]=D(0);return rt(()=>{let t=new ResizeObserver(()=>n(e.current?.offsetHeight??0));return e.current&&t.observe(e.current),()=>t.disconnect()},[]),[e,t]}var v4=!1;addEventListener(`keydown`,()=>v4=!0,!0),addEventListener(`pointerdown`,()=>v4=!1,!0);function y4(){let e=it(null);return nt(()=>{let t=e.current;if(!t)return;let n=()=>{let e=document.activeElement;if(e!==t&&!e?.matches(`body, :disabled`))return;let n=t.querySelector(`[data-play]:not(:disabled)`)??t;n!==e&&n.focus({focusVisible:v4,preventScroll:!v4})},r=e=>{e.repeat&&e.key===`Enter`&&e.preventDefault()},i=new MutationObserver(n);return i.observe(document.body,{subtree:!0,childList:!0,attributeFilter:[`disabled`,`inert`,`data-play`]}),t.addEventListener(`keydown`,r),n(),()=>i.disconnect()},[]),e}function b4(e){let{table:t,play:n,explain:r,back:i,tools:a,chat:o,panel:s,overlay:c,children:l}=e,{Board:u,History:d,subtitle:f}=y_(t),p=y4(),[m,h]=_4();return M(`main`,{class:`table`,"data-plies":t.moves.length,style:{"--dock-height":`${h}px`},children:[M(`header`,{children:[i,M(`h1`,{children:t.title}),M(`small`,{children:f(sc(t.game).options)}),a]}),M(g4,{table:t}),M(`div`,{ref:p,class:`stage`,role:`group`,"aria-label":t.title,tabIndex:-1,children:[M(u,{table:t,play:n}),c]}),M(`div`,{ref:m,class:`dock`,children:l}),o,s?M(`div`,{class:`side-panel`,children:s}):M(`section`,{class:`history`,"aria-label":j.history,children:[M(`h2`,{children:j.history}),M(`div`,{class:`scroll`,tabIndex:0,children:M(d,{table:t,explain:r})})]})]})}function x4({name:e,text:t}){let n=document.createElement(`a`);n.href=URL.createObjectURL(new Blob([t])),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}var S4=5,C4=(e,t,n=[])=>({ticks:n,at:n=>100*(n-e)/(t-e)});function w4(e,t=0){let n=e.reduce((e,t)=>Math.min(e,t)),r=e.reduce((e,t)=>Math.max(e,t)),i=function(e){let t=10**Math.floor(Math.log10(e));return t*([1,2,5].find(n=>n*t>=e)??10)}(Math.max((r-n)/S4,t)||1),a=Math.floor(n/i),o=Math.max(Math.ceil(r/i)-a,1),s=W(o+1).map(e=>(a+e)*i);return C4(a*i,(a+o)*i,s)}var T4=(e,t)=>`${e.at(t)}%`,E4=(e,t)=>`${100-e.at(t)}%`;function e3({x:e,y:t,points:n,filled:r,children:i}){let a=n.map(n=>`${e.at(n[0])},${100-t.at(n[1])}`).join(` `),[o,s]=[n[0],n.at(-1)];return M(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,children:[r&&o&&s&&M(`polygon`,{points:`${e.at(o[0])},100 ${a} ${e.at(s[0])},100`}),i,M(`polyline`,{points:a})]})}function t3(e){let{scale:t,value:n,y:r,height:i=`100%`}=e;return M(`rect`,{class:`bar`,y:r,width:T4(t,n),height:i})}function n3(e){let[t,n]=e.ends.map(t=>T4(e.scale,t)),r=t=>e.capped&&M(`line`,{x1:t,x2:t,y1:`20%`,y2:`80%`});return M(b,{children:[M(`line`,{class:`interval`,x1:t,x2:n,y1:`50%`,y2:`50%`}),r(t),r(n)]})}function r3(){let[e,t]=D(ay);return ty()?null:M(eu,{label:j.yourName,value:e,maxLength:25,required:!0,onChange:e=>{t(e),oy(e)}})}var i3=(e=>(e[e.Border=-1]=`Border`,e[e.Data=0]=`Data`,e[e.Function=1]=`Function`,e[e.Position=2]=`Position`,e[e.Timing=3]=`Timing`,e[e.Alignment=4]=`Alignment`,e))(i3||{}),a3=[0,1],o3=[1,0],s3=[2,3],c3=[3,2],l3={L:a3,M:o3,Q:s3,H:c3},u3=/^\d*$/,d3=/^[A-Z0-9 $%*+./:-]*$/,f3=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:`,p3=1,m3=40,h3=3,g3=3,_3=40,v3=10,y3=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],b3=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],x3=class{constructor(e,t,n,r){if(this.version=e,this.ecc=t,e<p3||e>m3)throw RangeError(`Version value out of range`);if(r<-1||r>7)throw RangeError(`Mask value out of range`);this.size=e*4+17;let i=Array.from({length:this.size}).fill(!1);for(let e=0;e<this.size;e++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),r===-1){let e=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let n=this.getPenaltyScore();n<e&&(r=t,e=n),this.applyMask(t)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,t){return e>=0&&e<this.size&&t>=0&&t<this.size&&this.modules[t][e]}drawFunctionPatterns(){for(let e=0;e<this.size;e++)this.setFunctionModule(6,e,e%2==0,i3.Timing),this.setFunctionModule(e,6,e%2==0,i3.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),t=e.length;for(let n=0;n<t;n++)for(let r=0;r<t;r++)n===0&&r===0||n===0&&r===t-1||n===t-1&&r===0||this.drawAlignmentPattern(e[n],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let t=this.ecc[1]<<3|e,n=t;for(let e=0;e<10;e++)n=n<<1^(n>>>9)*1335;let r=(t<<10|n)^21522;for(let e=0;e<=5;e++)this.setFunctionModule(8,e,C3(r,e));this.setFunctionModule(8,7,C3(r,6)),this.setFunctionModule(8,8,C3(r,7)),this.setFunctionModule(7,8,C3(r,8));for(let e=9;e<15;e++)this.setFunctionModule(14-e,8,C3(r,e));for(let e=0;e<8;e++)this.setFunctionModule(this.size-1-e,8,C3(r,e));for(let e=8;e<15;e++)this.setFunctionModule(8,this.size-15+e,C3(r,e));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let t=0;t<12;t++)e=e<<1^(e>>>11)*7973;let t=this.version<<12|e;for(let e=0;e<18;e++){let n=C3(t,e),r=this.size-11+e%3,i=Math.floor(e/3);this.setFunctionModule(r,i,n),this.setFunctionModule(i,r,n)}}drawFinderPattern(e,t){for(let n=-4;n<=4;n++)for(let r=-4;r<=4;r++){let i=Math.max(Math.abs(r),Math.abs(n)),a=e+r,o=t+n;a>=0&&a<this.size&&o>=0&&o<this.size&&this.setFunctionModule(a,o,i!==2&&i!==4,i3.Position)}}drawAlignmentPattern(e,t){for(let n=-2;n<=2;n++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,t+n,Math.max(Math.abs(r),Math.abs(n))!==1,i3.Alignment)}setFunctionModule(e,t,n,r=i3.Function){this.modules[t][e]=n,this.types[t][e]=r}addEccAndInterleave(e){let t=this.version,n=this.ecc;if(e.length!==u6(t,n))throw RangeError(`Invalid argument`);let r=b3[n[0]][t],i=y3[n[0]][t],a=Math.floor(l6(t)/8),o=r-a%r,s=Math.floor(a/r),c=[],l=d6(i);for(let t=0,n=0;t<r;t++){let r=e.slice(n,n+s-i+(t<o?0:1));n+=r.length;let a=f6(r,l);t<o&&r.push(0),c.push(r.concat(a))}let u=[];for(let e=0;e<c[0].length;e++)c.forEach((t,n)=>{(e!==s-i||n>=o)&&u.push(t[e])});return u}drawCodewords(e){if(e.length!==Math.floor(l6(this.version)/8))throw RangeError(`Invalid argument`);let t=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let r=0;r<this.size;r++)for(let i=0;i<2;i++){let a=n-i,o=n+1&2?r:this.size-1-r;!this.types[o][a]&&t<e.length*8&&(this.modules[o][a]=C3(e[t>>>3],7-(t&7)),t++)}}}applyMask(e){if(e<0||e>7)throw RangeError(`Mask value out of range`);for(let t=0;t<this.size;t++)for(let n=0;n<this.size;n++){let r;switch(e){case 0:r=(n+t)%2==0;break;case 1:r=t%2==0;break;case 2:r=n%3==0;break;case 3:r=(n+t)%3==0;break;case 4:r=(Math.floor(n/3)+Math.floor(t/2))%2==0;break;case 5:r=n*t%2+n*t%3==0;break;case 6:r=(n*t%2+n*t%3)%2==0;break;case 7:r=((n+t)%2+n*t%3)%2==0;break;default:throw Error(`Unreachable`)}!this.types[t][n]&&r&&(this.modules[t][n]=!this.modules[t][n])}}getPenaltyScore(){let e=0;for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[t][a]===n?++r===5?e+=h3:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*_3),n=this.modules[t][a],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*_3}for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[a][t]===n?++r===5?e+=h3:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*_3),n=this.modules[a][t],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*_3}for(let t=0;t<this.size-1;t++)for(let n=0;n<this.size-1;n++){let r=this.modules[t][n];r===this.modules[t][n+1]&&r===this.modules[t+1][n]&&r===this.modules[t+1][n+1]&&(e+=g3)}let t=0;for(let e of this.modules)t=e.reduce((e,t)=>e+ +!!t,t);let n=this.size*this.size,r=Math.ceil(Math.abs(t*20-n*10)/n)-1;return e+=r*v3}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,t=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let r=this.size-7;n.length<e;r-=t)n.splice(1,0,r);return n}}finderPenaltyCountPatterns(e){let t=e[1],n=t>0&&e[2]===t&&e[3]===t*3&&e[4]===t&&e[5]===t;return(n&&e[0]>=t*4&&e[6]>=t?1:0)+(n&&e[6]>=t*4&&e[0]>=t?1:0)}finderPenaltyTerminateAndCount(e,t,n){return e&&(this.finderPenaltyAddHistory(t,n),t=0),t+=this.size,this.finderPenaltyAddHistory(t,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,t){t[0]===0&&(e+=this.size),t.pop(),t.unshift(e)}};function S3(e,t,n){if(t<0||t>31||e>>>t)throw RangeError(`Value out of range`);for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function C3(e,t){return!!(e>>>t&1)}var w3=class{constructor(e,t,n){if(this.mode=e,this.numChars=t,this.bitData=n,t<0)throw RangeError(`Invalid argument`);this.bitData=n.slice()}getData(){return this.bitData.slice()}},T3=[1,10,12,14],E3=[2,9,11,13],e6=[4,8,16,16];function t6(e,t){return e[Math.floor((t+7)/17)+1]}function n6(e){let t=[];for(let n of e)S3(n,8,t);return new w3(e6,e.length,t)}function r6(e){if(!a6(e))throw RangeError(`String contains non-numeric characters`);let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);S3(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new w3(T3,e.length,t)}function i6(e){if(!o6(e))throw RangeError(`String contains unencodable characters in alphanumeric mode`);let t=[],n=0;for(;n+2<=e.length;n+=2){let r=f3.indexOf(e.charAt(n))*45;r+=f3.indexOf(e.charAt(n+1)),S3(r,11,t)}return n<e.length&&S3(f3.indexOf(e.charAt(n)),6,t),new w3(E3,e.length,t)}function a6(e){return u3.test(e)}function o6(e){return d3.test(e)}function s6(e,t){let n=0;for(let r of e){let e=t6(r.mode,t);if(r.numChars>=1<<e)return 1/0;n+=4+e+r.bitData.length}return n}function c6(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)===`%`?(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2):t.push(e.charCodeAt(n));return t}function l6(e){if(e<p3||e>m3)throw RangeError(`Version number out of range`);let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function u6(e,t){return Math.floor(l6(e)/8)-y3[t[0]][e]*b3[t[0]][e]}function d6(e){if(e<1||e>255)throw RangeError(`Degree out of range`);let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let e=0;e<t.length;e++)t[e]=p6(t[e],n),e+1<t.length&&(t[e]^=t[e+1]);n=p6(n,2)}return t}function f6(e,t){let n=t.map(e=>0);for(let r of e){let e=r^n.shift();n.push(0),t.forEach((t,r)=>n[r]^=p6(t,e))}return n}function p6(e,t){if(e>>>8||t>>>8)throw RangeError(`Byte out of range`);let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function m6(e,t,n=1,r=40,i=-1,a=!0){if(!(p3<=n&&n<=r&&r<=m3)||i<-1||i>7)throw RangeError(`Invalid value`);let o,s;for(o=n;;o++){let n=u6(o,t)*8,i=s6(e,o);if(i<=n){s=i;break}if(o>=r)throw RangeError(`Data too long`)}for(let e of[o3,s3,c3])a&&s<=u6(o,e)*8&&(t=e);let c=[];for(let t of e){S3(t.mode[0],4,c),S3(t.numChars,t6(t.mode,o),c);for(let e of t.getData())c.push(e)}let l=u6(o,t)*8;S3(0,Math.min(4,l-c.length),c),S3(0,(8-c.length%8)%8,c);for(let e=236;c.length<l;e^=253)S3(e,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((e,t)=>u[t>>>3]|=e<<7-(t&7)),new x3(o,t,u,i)}function h6(e,t){let{ecc:n=`L`,boostEcc:r=!1,minVersion:i=1,maxVersion:a=40,maskPattern:o=-1,border:s=1}=t||{},c=typeof e==`string`?e===``?[]:a6(e)?[r6(e)]:o6(e)?[i6(e)]:[n6(c6(e))]:Array.isArray(e)?[n6(e)]:void 0;if(!c)throw Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let l=m6(c,l3[n],i,a,o,r),u=g6({version:l.version,maskPattern:l.mask,size:l.size,data:l.modules,types:l.types},s);return t?.invert&&(u.data=u.data.map(e=>e.map(e=>!e))),t?.onEncoded?.(u),u}function g6(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(e=>{for(let n=0;n<t;n++)e.unshift(!1),e.push(!1)});for(let n=0;n<t;n++)e.data.unshift(Array.from({length:r},e=>!1)),e.data.push(Array.from({length:r},e=>!1));let i=i3.Border;e.types.forEach(e=>{for(let n=0;n<t;n++)e.unshift(i),e.push(i)});for(let n=0;n<t;n++)e.types.unshift(Array.from({length:r},e=>i)),e.types.push(Array.from({length:r},e=>i));return e}function _6({text:e}){let t=it(null),[n,r]=D(!1);return M(`div`,{class:`inline`,children:[M(`input`,{ref:t,type:`text`,readOnly:!0,"aria-label":a4.link,value:e}),M(wl,{icon:n?`check`:`copy`,label:n?a4.copied:a4.copy,onClick:function(){t.current?.select(),r(document.execCommand(`copy`))}})]})}var v6=({hostname:e})=>/^(localhost|127\..*|\[::1\])$/.test(e);function y6(e,t,n){let r=new URL(e,v6(new URL(t))?n??t:t);return{href:r.href,isLocal:v6(r)}}function b6({text:e}){let{size:t,data:n}=at(()=>h6(e,{border:3,ecc:`M`}),[e]),r=n.flatMap((e,t)=>e.map((e,n)=>e?`M${n} ${t}h1v1h-1z`:``));return M(`svg`,{class:`qr`,viewBox:`0 0 ${t} ${t}`,role:`img`,"aria-label":a4.qrCode,children:M(`path`,{d:r.join(``)})})}function x6({place:e,address:t,code:n}){let{href:r,isLocal:i}=y6(e,location.href,t);return M(`div`,{class:`invitation`,children:[!i&&M(b6,{text:r}),M(`div`,{children:[n&&M(`p`,{class:`code`,children:[a4.code,` `,M(`strong`,{children:n})]}),M(_6,{text:r}),M(`p`,{class:`aside`,children:i?a4.onlyHere:a4.scan})]})]})}function S6(e){return M(y1,{icon:`people`,label:a4.invite,children:M(x6,{...e})})}export{y1 as $,ma as $t,y2 as A,dc as At,xy as B,_s as Bt,r4 as C,tt as Cn,eu as Ct,e4 as D,he as Dn,Ec as Dt,E2 as E,b as En,xl as Et,l2 as F,sc as Ft,Cy as G,gs as Gt,Ty as H,os as Ht,s2 as I,hs as It,ry as J,I as Jt,by as K,fs as Kt,i2 as L,ps as Lt,p2 as M,uc as Mt,d2 as N,oc as Nt,T2 as O,W as Ot,f2 as P,cc as Pt,x1 as Q,Ta as Qt,a2 as R,us as Rt,i4 as S,rt as Sn,ru as St,t4 as T,nt as Tn,Tl as Tt,n2 as U,ds as Ut,e2 as V,vs as Vt,r2 as W,ls as Wt,xv as X,io as Xt,ay as Y,ro as Yt,bv as Z,Ea as Zt,u4 as _,xt as _n,C_ as _t,_6 as a,ta as an,a1 as at,o4 as b,at as bn,nu as bt,e3 as c,vi as cn,i1 as ct,w4 as d,dn,w_ as dt,P as en,v1 as et,T4 as f,Et as fn,r1 as ft,h4 as g,wt as gn,t1 as gt,b4 as h,Ct as hn,n1 as ht,y6 as i,ia as in,f1 as it,_2 as j,lc as jt,w2 as k,hc as kt,n3 as l,yi as ln,b_ as lt,x4 as m,bt as mn,E_ as mt,S6 as n,da as nn,g1 as nt,r3 as o,j as on,s1 as ot,E4 as p,en as pn,T_ as pt,oy as q,oo as qt,b6 as r,M as rn,u1 as rt,t3 as s,hi as sn,c1 as st,x6 as t,N as tn,m1 as tt,C4 as u,A as un,e1 as ut,l4 as v,St as vn,y_ as vt,n4 as w,D as wn,wl as wt,a4 as x,it as xn,tu as xt,s4 as y,Tt as yn,i_ as yt,o2 as z,U as zt};